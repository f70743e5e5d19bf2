import { randomBelow, randomFromSeed } from '@main/engine/random';
import { openHostData } from '@main/host/host-data';
import { ListUpload } from '@main/host/list-upload';
import { classRules } from '@main/classroom/groups';
import type { TableFiles } from '@main/classroom/ports';
import { REFRESH_MS, Room } from '@main/classroom/room';
import { newRoom } from '@main/classroom/state';
import type { RoomEntry } from '@main/classroom/store';
import { addWordList } from '@main/storage/word-lists';
import type { Session } from '@main/table/ports';
import type { Entry } from '@main/table/store';
import { type Hello, helloSchema } from '@shared/protocol/client-messages';
import { told } from '@shared/i18n';
import { refuse, succeed } from '@shared/outcome';
import { PROTOCOL_VERSION, type ServerMessage } from '@shared/protocol';
import { type RoomAction, roomActionSchema } from '@shared/classroom/actions';
import type { RoomMessage } from '@shared/classroom/protocol';
import type { ClassRecord } from '@shared/classroom/report';
import { MAX_PUPILS, type RoomView, type TablePass } from '@shared/classroom/views';
import type { MessageOf } from './client';
import { FakeClock } from './fake-clock';
import { testLexicon } from './lexicon';
import { valueOf } from './outcomes';
import { Device } from './table-rig';
import { tempFolder } from './temp-folder';

let requests = 0;

/** A device wired straight to a room, so that everything happens at once. */
export class RoomDevice {
  readonly received: ServerMessage[] = [];
  readonly session: Session<RoomMessage>;

  constructor(room: Room, hello: Partial<Hello>) {
    this.session = room.connect({
      address: '10.0.0.2',
      send: (json) => void this.received.push(JSON.parse(json)),
      dismiss: (cause, why) => void this.received.push({ type: 'farewell', cause, ...told(why) }),
    });
    const usual = { type: 'hello', protocol: PROTOCOL_VERSION, room: true };
    this.session.receive(
      helloSchema.parse({ ...usual, tableId: room.summary().tableId, ...hello }),
    );
  }

  get view() {
    return this.last('room')!.view;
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
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }

  refusal(action: RoomAction) {
    const result = this.act(action);
    if (result.ok) throw new Error(`${JSON.stringify(action)} was accepted.`);
    return result.reason;
  }

  private last<Type extends ServerMessage['type']>(type: Type) {
    return this.received.findLast((each) => each.type === type) as MessageOf<Type> | undefined;
  }
}

/** A seeded room with a fake clock. Its journals are in memory, its classes and lists in a folder. */
export class RoomRig {
  readonly dataDir = tempFolder();
  readonly faults: unknown[] = [];
  /** The journals' lines, which share nothing with the room. Its tables' are by table id. */
  readonly entries: RoomEntry[] = [];
  readonly tableEntries = new Map<string, Entry[]>();
  /** The ids of the room or the tables whose journals refuse to be written. */
  readonly fullDisks = new Set<string>();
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
    this.restart();
    if (names) this.teacher.must({ type: 'new-class', name: 'Oak', names });
  }

  /** The teacher's, as it is now. What devices are sent of the tables waits for `settle`. */
  get view() {
    return this.room.view();
  }

  connect(hello: Partial<Hello> = {}) {
    return new RoomDevice(this.room, hello);
  }

  /** A new device that types this name. */
  join(name: string) {
    const device = this.connect();
    device.must({ type: 'type-name', name });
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

  chooseList(words: string[]) {
    const details = { name: 'Spellings', use: 'add', favoured: true } as const;
    const { id } = valueOf(addWordList(this.dataDir, details, words.toSorted()));
    this.room.wordListsChanged();
    this.teacher.must({ type: 'choose-list', listId: id });
  }

  record() {
    return this.teacher.must({ type: 'class-record', classId: this.view.classId! }) as ClassRecord;
  }

  /** Lets time pass, by default until the views that were being gathered have gone out. */
  settle(ms = REFRESH_MS) {
    this.clock.advance(ms);
  }

  /** As after `kill -9`: only the journals and files are left, and only the teacher reconnects. */
  restart() {
    const { dataDir, options, seeds } = this;
    const entries = structuredClone(this.entries);
    this.clock = new FakeClock();
    const state = entries.at(-1)?.state ?? newRoom(classRules(), this.clock.timeOfDay());
    const upload = new ListUpload(dataDir, () => this.room.wordListsChanged());
    const data = openHostData(dataDir, testLexicon(), 'tutorial');
    this.room = new Room({
      state,
      entries,
      dataDir,
      clock: this.clock,
      mostPupils: options.mostPupils ?? MAX_PUPILS,
      newRandom: () => randomFromSeed(randomBelow(seeds, 2 ** 30)),
      journal: this.journal(state.id, this.entries),
      files: this.tableFiles(),
      endSavedLessonsOf: () => succeed(undefined),
      answerList: (query) => upload.answer(query),
      data: {
        ...data,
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

  private journal<Line>(id: string, lines: Line[]) {
    const write = (line: Line, from: number) => {
      if (this.fullDisks.has(id)) return refuse('storage.diskFull');
      lines.splice(from, Infinity, JSON.parse(JSON.stringify(line)));
      return succeed(undefined);
    };
    return {
      append: (line: Line) => write(line, lines.length),
      restart: (line: Line) => write(line, 0),
    };
  }

  private tableFiles(): TableFiles {
    const journalOf = (tableId: string, lines: Entry[]) => {
      this.tableEntries.set(tableId, lines);
      const remove = () => succeed(void this.tableEntries.delete(tableId));
      return { ...this.journal(tableId, lines), close: () => undefined, remove };
    };
    return {
      create: (tableId) => succeed(journalOf(tableId, [])),
      open: (tableId) => {
        const lines = this.tableEntries.get(tableId);
        if (!lines?.length) return refuse('storage.journalGone');
        const entries = structuredClone(lines);
        return succeed({ journal: journalOf(tableId, lines), entries, problem: null });
      },
    };
  }
}
