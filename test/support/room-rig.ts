import { classRules } from '@main/classroom/groups';
import { REFRESH_MS, Room } from '@main/classroom/room';
import { addRoom, savedRoom } from '@main/classroom/saved';
import { newRoom } from '@main/classroom/state';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import { openHostData } from '@main/host/host-data';
import type { Session } from '@main/runtime/ports';
import { listHosted } from '@main/storage/hosted';
import { addWordList } from '@main/storage/word-lists';
import type { TableState } from '@main/table/state';
import { type RoomAction, roomActionSchema } from '@shared/classroom/actions';
import type { RoomMessage } from '@shared/classroom/protocol';
import type { ClassRecord } from '@shared/classroom/report';
import { MAX_PUPILS, type RoomView, type TablePass } from '@shared/classroom/views';
import { succeed } from '@shared/outcome';
import { PROTOCOL_VERSION, type RoomParts, type ServerMessage } from '@shared/protocol';
import { type Hello, helloSchema } from '@shared/protocol/client-messages';
import { say } from '@shared/i18n';
import { type MessageOf, unpacked } from './client';
import { FakeClock } from './fake-clock';
import { FakeDisk } from './fake-disk';
import { testApi } from './host';
import { testLexicon } from './lexicon';
import { valueOf } from './outcomes';
import { Device } from './table-rig';
import { tempFolder } from './temp-folder';

let requests = 0;

/** A device wired straight to a room, so that everything happens at once. */
export class RoomDevice {
  /** Each patch is followed by the update that it stands for. */
  readonly received: ServerMessage<RoomParts>[] = [];
  readonly session: Session<RoomMessage>;

  constructor(room: Room, hello: Partial<Hello>) {
    this.session = room.connect({
      address: '10.0.0.2',
      send: (json) => void this.received.push(...unpacked(json, this.last('update'))),
      dismiss: (cause, why) => void this.received.push({ type: 'farewell', cause, why }),
    });
    const { tableId } = room.summary();
    this.session.receive(
      helloSchema.parse({ type: 'hello', protocol: PROTOCOL_VERSION, tableId, ...hello }),
    );
  }

  get view() {
    return this.last('update')!.room;
  }

  get token() {
    return this.last('welcome')!.token;
  }

  get farewell() {
    return this.last('farewell');
  }

  /** Its view, which must be of this role. */
  as<Role extends RoomView['role']>(role: Role) {
    if (this.view.role !== role) throw new Error(`This is a ${this.view.role}, not a ${role}.`);
    return this.view as Extract<RoomView, { role: Role }>;
  }

  act(action: RoomAction, id = `request-${++requests}`) {
    this.session.receive({ type: 'request', id, action: roomActionSchema.parse(action) });
    return this.last('result')!;
  }

  must(action: RoomAction) {
    const result = this.act(action);
    if (!result.ok) throw new Error(say(result.why));
    return result.value;
  }

  refusal(action: RoomAction) {
    const result = this.act(action);
    if (result.ok) throw new Error(`${JSON.stringify(action)} was accepted.`);
    return result.why;
  }

  private last<Type extends ServerMessage['type']>(type: Type) {
    const found = this.received.findLast((each) => each.type === type);
    return found as MessageOf<Type, RoomParts> | undefined;
  }
}

/** A seeded room with a fake clock, and its database in memory. */
export class RoomRig {
  readonly disk = new FakeDisk();
  readonly database = this.disk.database;
  readonly faults: unknown[] = [];
  /** Unless set, a fault fails the test. */
  expectsFaults = false;
  clock = new FakeClock();
  room!: Room;
  teacher!: RoomDevice;
  private readonly seeds;

  /** With names, the teacher has made a class of them. */
  constructor(
    names?: string[],
    private readonly options: { seed?: number; mostPupils?: number } = {},
  ) {
    this.seeds = { random: randomFromSeed(options.seed ?? 1) };
    this.database.write(() =>
      succeed(addRoom(this.database, newRoom(classRules(), this.clock.timeOfDay()))),
    );
    this.restart();
    if (names) this.teacher.must({ type: 'new-class', name: 'Oak', names });
  }

  /** The teacher's, as it is now. What devices are sent of the tables waits for `settle`. */
  get view() {
    return this.room.view();
  }

  /** The room's tables, as the database has them. */
  get savedTables() {
    return listHosted<TableState>(this.database, ['class-table']).map(({ state }) => state);
  }

  /** Every row of the database, as one text to search. */
  get everythingSaved() {
    const { database } = this;
    const sql = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'deletions'`;
    const tables = database.all<{ name: string }>(sql);
    return JSON.stringify(tables.map(({ name }) => database.all(`SELECT * FROM ${name}`)));
  }

  connect(hello: Partial<Hello> = {}) {
    return new RoomDevice(this.room, { code: savedRoom(this.database)?.state.secret, ...hello });
  }

  /** A device that types this name. */
  ask(name: string, device = this.connect()) {
    device.must({ type: 'type-name', name });
    return device;
  }

  /** The same, and the teacher allows it if it is only new or late. */
  join(name: string, device = this.connect()) {
    this.ask(name, device);
    const claim = this.view.claims.find((each) => each.name === name.trim());
    if (claim?.why === 'new' || claim?.why === 'late') {
      this.teacher.must({ type: 'allow-claims', claimIds: [claim.id] });
    }
    return device;
  }

  projector() {
    return this.connect({ token: this.view.projectorToken });
  }

  pupil(name: string) {
    return this.view.pupils.find((pupil) => pupil.name === name)!;
  }

  /** Goes to a table, as a page does with its pass. */
  sit(who: RoomDevice | TablePass) {
    const { tableId, token } = who instanceof RoomDevice ? who.as('pupil').pass! : who;
    return new Device(this.room.tableWithId(tableId)!, { token }, '10.0.0.2');
  }

  chooseList(words: string[], spellingGroup?: string) {
    const details = { name: 'Spellings', use: 'add', favoured: true } as const;
    const { id } = valueOf(addWordList(this.database, details, words.toSorted()));
    this.room.wordListsChanged();
    this.teacher.must({ type: 'choose-list', listId: id, spellingGroup });
  }

  record() {
    return this.teacher.must({ type: 'class-record', classId: this.view.classId! }) as ClassRecord;
  }

  /** Lets time pass, by default until the views that were being gathered have gone out. */
  settle(ms = REFRESH_MS) {
    this.clock.advance(ms);
  }

  /** As after `kill -9`: only the database is left, and only the teacher reconnects. */
  restart() {
    const { database, options, seeds } = this;
    this.clock = new FakeClock();
    const { state } = savedRoom(database)!;
    const data = openHostData({ dataDir: tempFolder(), database, lexicon: testLexicon() }, 'lan');
    this.room = new Room({
      state,
      database,
      clock: this.clock,
      mostPupils: options.mostPupils ?? MAX_PUPILS,
      newRandom: () => randomFromSeed(randomBelow(seeds, 2 ** 30)),
      data: {
        ...data,
        api: testApi(database, this.clock),
        logFault: (error) => {
          this.faults.push(error);
          if (!this.expectsFaults) throw error;
          return data.logFault(error);
        },
      },
    });
    this.room.open();
    this.teacher = this.connect({ token: state.teacherToken });
  }
}
