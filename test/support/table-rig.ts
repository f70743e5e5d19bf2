import { randomFromSeed } from '@main/engine/random';
import type { WordList } from '@main/lexicon/types';
import type { Entry } from '@main/table/history';
import type { Library, Visit } from '@main/table/ports';
import { newTable } from '@main/table/state';
import { Table } from '@main/table/table';
import { type Action, actionSchema, type Hello, helloSchema } from '@shared/client-messages';
import type { GameRecord } from '@shared/game-record';
import type { GameId, GameMove, HouseRules } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { refuse, succeed } from '@shared/outcome';
import { PROTOCOL_VERSION, type ServerMessage } from '@shared/protocol';
import type { MessageOf } from './client';
import { FakeClock } from './fake-clock';
import { testLexicon } from './lexicon';

let requests = 0;

/** A device wired straight to a table, so that everything happens at once. */
export class Device {
  readonly received: ServerMessage[] = [];
  readonly visit: Visit;

  constructor(table: Table, hello: Partial<Hello>, address: string) {
    this.visit = table.connect({
      address,
      send: (json) => void this.received.push(JSON.parse(json)),
      dismiss: (cause, reason) => void this.received.push({ type: 'farewell', cause, reason }),
    });
    const { tableId } = table.summary();
    this.visit.receive(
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
    this.visit.receive({ type: 'request', id, action: actionSchema.parse(action) });
    return this.last('result')!;
  }

  must(action: Action) {
    const result = this.act(action);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }

  refusal(action: Action) {
    const result = this.act(action);
    if (result.ok) throw new Error(`${JSON.stringify(action)} was accepted.`);
    return result.reason;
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

  private last<Type extends ServerMessage['type']>(type: Type) {
    return this.received.findLast((each) => each.type === type) as MessageOf<Type> | undefined;
  }
}

/** A table with a fake clock, and its journal and library in memory. Its bots never move. */
export class TableRig {
  readonly clock = new FakeClock();
  readonly records: GameRecord[] = [];
  readonly table: Table;
  readonly host: Device;
  entries: Entry[] = [];
  lists: WordList[] = [];
  diskIsFull = false;

  constructor(game: GameId = 'wordspiel', rules: Partial<HouseRules> = {}) {
    const state = newTable('Kitchen', { ...presetRules(game), ...rules } as HouseRules);
    const write = (entries: Entry[]) => {
      if (this.diskIsFull) throw new Error('The disk is full.');
      this.entries = entries;
    };
    this.table = new Table({
      state,
      entries: [],
      clock: this.clock,
      newRandom: () => randomFromSeed(1),
      library: this.library(),
      journal: {
        append: (entry) => write([...this.entries, entry]),
        restart: (entry) => write([entry]),
      },
    });
    this.table.open();
    this.host = this.join({ token: state.members[0]!.token, name: 'Ana' });
  }

  join(hello: Partial<Hello> | string, address = '10.0.0.2') {
    return new Device(this.table, typeof hello === 'string' ? { name: hello } : hello, address);
  }

  /** Starts the game, and then lays the cards out as given. */
  start(cards?: { turn: number }) {
    this.host.must({ type: 'start' });
    if (!cards) return;
    this.entries.at(-1)!.state.match!.cards = { ...cards, turn: 100 };
    this.host.must({ type: 'resume' });
  }

  /** Lets time pass, and has everybody told how things then stand. */
  wait(seconds: number) {
    this.clock.advance(seconds * 1000);
    this.table.setInviteUrls([]);
  }

  private library(): Library {
    const lexicon = testLexicon();
    return {
      define: (word) => lexicon.define(word),
      isOffensiveName: (name) => lexicon.isOffensiveName(name),
      dictionary: (choice) => ({
        dictionary: lexicon.dictionary(choice, this.lists),
        problem: null,
      }),
      wordLists: () =>
        this.lists.map(({ words, ...list }) => ({ ...list, wordCount: words.length })),
      refresh: () => undefined,
      keepWords: () => refuse('This library keeps no words.'),
      rulesFor: (game) => presetRules(game),
      rememberRules: () => undefined,
      saveGame: (record) => succeed(void this.records.push(record)),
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
