import { randomFromSeed } from '@main/engine/random';
import type { WordList } from '@main/lexicon/types';
import { spellingWordOf } from '@main/lexicon/spelling-list';
import { findSpellingList } from '@main/library/spelling-lists';
import type { Session } from '@main/runtime/ports';
import { deviceWith } from '@main/runtime/tokens';
import { FAMILY_CIRCLE } from '@main/storage/admissions';
import { addHosted } from '@main/storage/hosted';
import type { HostData } from '@main/table/ports';
import { savedTable } from '@main/table/saved';
import { newTable } from '@main/table/state';
import { Table } from '@main/table/table';
import {
  type Action,
  actionSchema,
  type Hello,
  helloSchema,
} from '@shared/protocol/client-messages';
import type { GameRecord } from '@shared/games/game-record';
import type { GameId, GameMove, HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { message, say } from '@shared/i18n';
import { refuse, succeed } from '@shared/outcome';
import type { Person } from '@shared/library/people';
import { PROTOCOL_VERSION, type ServerMessage } from '@shared/protocol';
import { type MessageOf, unpacked } from './client';
import { FakeDisk } from './fake-disk';
import { FakeClock } from './fake-clock';
import { testApi } from './host';
import { testLexicon } from './lexicon';

let requests = 0;
/** The device of each person, by their id, for all rigs alike. */
const devices = new Map<string, string | undefined>();

/** A device wired straight to a table, so that everything happens at once. */
export class Device {
  readonly received: ServerMessage[] = [];
  readonly session: Session;

  constructor(table: Pick<Table, 'connect'>, hello: Partial<Hello>, address: string) {
    this.session = table.connect({
      address,
      send: (json) => void this.received.push(...unpacked(json, this.view)),
      dismiss: (cause, why) => void this.received.push({ type: 'farewell', cause, why }),
    });
    const tableId = hello.tableId ?? this.last('greeting')!.tableId;
    this.session.receive(
      helloSchema.parse({ type: 'hello', protocol: PROTOCOL_VERSION, tableId, ...hello }),
    );
  }

  get view() {
    return this.last('update')!;
  }

  get match() {
    return this.view.table.match!;
  }

  get token() {
    return this.last('welcome')!.token;
  }

  get farewell() {
    return this.last('farewell');
  }

  /** The types of all the events that it has been sent. */
  get events() {
    return this.received
      .flatMap((each) => (each.type === 'update' ? each.events : []))
      .map(({ type }) => type);
  }

  act(action: Action, id = `request-${++requests}`) {
    this.session.receive({ type: 'request', id, action: actionSchema.parse(action) });
    return this.last('result')!;
  }

  must(action: Action) {
    const result = this.act(action);
    if (!result.ok) throw new Error(say(result.why));
    return result.value;
  }

  refusal(action: Action) {
    const result = this.act(action);
    if (result.ok) throw new Error(`${JSON.stringify(action)} was accepted.`);
    return result.why;
  }

  moving(move: GameMove, seat = this.view.you.seats[0]!) {
    return { type: 'move', seat, turn: this.match.turn, move } as const;
  }

  play(word: string, seat?: number) {
    this.must(this.moving({ type: 'play', word }, seat));
  }

  /** An action about the open word. */
  saying<Type extends 'accept' | 'challenge' | 'appeal' | 'give-up'>(
    type: Type,
    seat = this.view.you.seats[0]!,
  ) {
    return { type, seat, wordId: this.match.openWord!.wordId } as const;
  }

  voting(allow: boolean, seat = this.view.you.seats[0] ?? 0) {
    return { type: 'vote', seat, wordId: this.match.openWord!.wordId, allow } as const;
  }

  last<Type extends ServerMessage['type']>(type: Type) {
    return this.received.findLast((each) => each.type === type) as MessageOf<Type> | undefined;
  }
}

/** A table with a fake clock, and its database and data in memory. Its bots never move. */
export class TableRig {
  clock = new FakeClock();
  /** Each record that the score book was given. */
  records: GameRecord[] = [];
  remembered: HouseRules[] = [];
  people: Person[] = [];
  readonly faults: unknown[] = [];
  table: Table;
  host: Device;
  lists: (WordList & { words: string[] })[] = [];
  /** Unless set, a fault in the table fails the test. */
  expectsFaults = false;
  private readonly id: string;

  constructor(
    game: GameId = 'wordspiel',
    rules: Partial<HouseRules> = {},
    readonly disk = new FakeDisk(),
  ) {
    const { database } = disk;
    const state = newTable('Kitchen', { ...presetRules(game), ...rules } as HouseRules);
    database.write(() => succeed(addHosted(database, { id: state.id, kind: 'lan', state })));
    this.id = state.id;
    this.table = this.open();
    this.host = this.join({ token: this.table.hostToken, name: 'Ana' }, '127.0.0.1');
  }

  /** The state as the database has it. */
  get saved() {
    return savedTable(this.disk.database, this.id)!.state;
  }

  /** Somebody given only by name comes on the same phone each time. */
  join(hello: Partial<Hello> | string, address = '10.0.0.2') {
    const code = this.table.state.secret;
    if (typeof hello !== 'string') return new Device(this.table, { code, ...hello }, address);
    const device = deviceWith(hello.toLowerCase()).id;
    return new Device(this.table, { name: hello, device, code }, address);
  }

  /** Starts the game, and then lays the cards out as given. */
  start(cards?: { turn: number }) {
    this.host.must({ type: 'start' });
    if (!cards) return;
    this.table.direct(({ state }) => void (state.match!.cards = { ...cards, turn: 100 }));
  }

  /** Lets time pass. Whatever happens, the table's own timers have done. */
  wait(seconds: number) {
    this.clock.advance(seconds * 1000);
  }

  /** The game as a newcomer finds it. Clocks are sent only with news, so this is how to read one. */
  glance() {
    const screen = this.join({ token: this.host.token, role: 'screen' }, '127.0.0.1');
    screen.session.end();
    return screen.match;
  }

  /** Kills the table, and opens it again as it was saved. Only the host comes back by itself. */
  restart() {
    this.clock = new FakeClock();
    this.table = this.open();
    this.host = this.join({ token: this.host.token }, '127.0.0.1');
  }

  private open() {
    const table = new Table({
      database: this.disk.database,
      state: this.saved,
      circle: FAMILY_CIRCLE,
      clock: this.clock,
      newRandom: () => randomFromSeed(1),
      data: this.data(),
    });
    table.open();
    return table;
  }

  /** Undone if the change that does it is not committed. */
  private write(changes: Partial<Pick<TableRig, 'records' | 'remembered' | 'people'>>) {
    const { records, remembered, people } = this;
    return this.disk.database.write(() => {
      this.disk.database.onRollback(() => Object.assign(this, { records, remembered, people }));
      return succeed(void Object.assign(this, changes));
    });
  }

  private data(): HostData {
    const lexicon = testLexicon();
    return {
      define: (word, _lists, language) => lexicon.define(word, language),
      readyMadeLists: () => [],
      spellingList: (id) => findSpellingList({ database: this.disk.database, lexicon }, id),
      api: testApi(this.disk.database, this.clock),
      isOffensiveName: lexicon.isOffensiveName,
      dictionary: (choice) => lexicon.dictionary(choice, this.lists),
      spellingWords: (ids) =>
        this.lists
          .filter(({ id, favoured }) => favoured && ids.includes(id))
          .flatMap(({ words }) => words.map((word) => spellingWordOf(word, undefined, lexicon))),
      printOf: (id) => {
        const list = this.lists.find((each) => each.id === id);
        if (!list) return refuse('text', { text: 'That word list is no longer there.' });
        return succeed({ name: list.name, fingerprint: list.words.join() });
      },
      wordLists: () =>
        this.lists.map(({ words, ...list }) => ({ ...list, wordCount: words.length })),
      refresh: () => undefined,
      keepWords: () => refuse('text', { text: 'This data keeps no words.' }),
      rulesFor: (game) => presetRules(game),
      rememberRules: (rules) => void this.write({ remembered: [...this.remembered, rules] }),
      rememberFair: () => undefined,
      people: () => this.people,
      hasUnsettledNamesake: () =>
        this.people.some(({ namesake }) => namesake && !namesake.isSettled),
      changePeople: (alter) => void this.write({ people: alter(this.people) }),
      mergePeople: () => refuse('text', { text: 'This data merges nobody.' }),
      peopleOf: (deviceId) => [...devices.keys()].filter((id) => devices.get(id) === deviceId),
      linkDevice: (deviceId, personId) => void (deviceId && devices.set(personId, deviceId)),
      playerNamed: () => undefined,
      saveGame: (record) => this.write({ records: [...this.records, record] }),
      withdrawGame: (id) => this.write({ records: this.records.filter((each) => each.id !== id) }),
      logFault: (error) => {
        if (!this.expectsFaults) throw error;
        this.faults.push(error);
        return message('text', { text: 'Send /home/ana/faults.log' });
      },
    };
  }
}

/** The host and guests, one seat each, with the cards laid out. */
export function seated(
  cards: { turn: number },
  seats: number,
  ...rest: ConstructorParameters<typeof TableRig>
) {
  const rig = new TableRig(...rest);
  const guests = ['Ben', 'Cleo', 'Dev', 'Eli', 'Fay']
    .slice(0, seats - 1)
    .map((name) => rig.join(name));
  rig.start(cards);
  return { rig, ana: rig.host, ben: guests[0]!, cleo: guests[1]!, dev: guests[2]! };
}
