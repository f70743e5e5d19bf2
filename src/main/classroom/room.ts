import { among } from '@shared/protocol/among';
import type { Hello } from '@shared/protocol/client-messages';
import { message, type Message } from '@shared/i18n';
import { type Outcome, refuseWith, succeed } from '@shared/outcome';
import { type AnyAnswer, PROTOCOL_VERSION, type TableSummary } from '@shared/protocol';
import {
  type ListQuery,
  listQuerySchema,
  type TeacherQuery,
  teacherQuerySchema,
} from '@shared/classroom/actions';
import type { RoomMessage, RoomRequest } from '@shared/classroom/protocol';
import type { TeacherView } from '@shared/classroom/views';
import { listClasses } from '@main/storage/classes';
import { type Clock, guardedClock } from '@main/runtime/clock';
import { tell, tellRefusal } from '@main/table/connections';
import type { Joinable, Peer, Session } from '@main/table/ports';
import { type Connection, Connections, identify } from './devices';
import type { Alteration, TableFiles, Tables } from './ports';
import { answerQuery } from './queries';
import { forbidden, perform } from './requests';
import { fileClass } from './roster';
import type { Services } from './state';
import { RoomStore, type RoomStoreOptions } from './store';
import { RoomTables } from './tables';
import { type Surroundings, Views } from './views';

export interface RoomOptions
  extends Services, Pick<RoomStoreOptions, 'state' | 'entries' | 'journal'> {
  files: TableFiles;
  /** Takes in a word list that the teacher sends. */
  answerList(query: ListQuery): Promise<Outcome<unknown>>;
}

/** A move at a table must not cost a view for everybody, so such news is gathered for this long. */
export const REFRESH_MS = 250;

const isQuery = among(teacherQuerySchema);
const isListQuery = among(listQuerySchema);

/** A class's room: it lets devices in, takes their requests, and tells each what it may see. */
export class Room implements Joinable<RoomMessage> {
  /** For all timers that serve this room, so that a fault in one stops nothing else. */
  readonly clock: Clock;
  private readonly connections = new Connections();
  private readonly troubles = new Map<string, Message>();
  private readonly listeners = new Set<() => void>();
  private readonly surroundings: Surroundings = { urls: [], classes: [] };
  private readonly store: RoomStore;
  private readonly tables: Tables;
  private cancelRefresh: (() => void) | null = null;
  private closed = false;

  constructor(private readonly options: RoomOptions) {
    const { data, dataDir, newRandom, mostPupils, endSavedLessonsOf, files } = options;
    const services = { data, dataDir, newRandom, mostPupils, endSavedLessonsOf };
    const { connections: presence, troubles } = this;
    this.clock = guardedClock(options.clock, (error) => this.fail(error));
    this.store = new RoomStore({
      ...options,
      world: { ...services, clock: this.clock, presence, troubles },
      announce: () => this.announce(),
      fail: (error) => this.fail(error),
    });
    this.tables = new RoomTables({
      context: () => this.store.context(),
      commit: (alter) => this.safely(() => this.commit(alter)),
      refresh: () => this.refresh(),
      files,
    });
  }

  /** `problems` are what was found wrong with the saved lesson. */
  open(problems: Message[] = []): void {
    problems.forEach((problem, index) => this.troubles.set(`damage ${index}`, problem));
    this.readClasses();
    // A lesson that was saved comes back paused, and a new one has its first line written.
    this.pause();
    this.safely(() => this.commit(() => undefined));
    this.store.flushNow();
    this.announce();
  }

  /** With `save`, pupils are told to wait. Refused if the lesson's results could not be filed. */
  close({ save }: { save: boolean }): Outcome<unknown> {
    this.store.flushNow();
    this.safely(() => this.tables.close({ save }));
    this.closed = true;
    this.store.flushNow();
    this.cancelRefresh?.();
    const cause = save ? 'suspended' : 'closed';
    for (const connection of this.connections.all) {
      this.connections.remove(connection);
      connection.peer.dismiss(cause, message(`room.${cause}`));
    }
    return fileClass(this.store.context());
  }

  /** Logs an error that nothing expected, and tells the teacher. The tables play on. */
  fail(error: unknown): void {
    const isNews = !this.troubles.has('fault');
    this.troubles.set('fault', this.options.data.logFault(error));
    // Only once, since the fault may be in the telling.
    if (isNews) this.refresh();
  }

  /** "Eyes on me", if any table is being played at. */
  pause(): void {
    if (!this.summary().playing || this.store.context().state.dictation) return;
    const action = { type: 'pause-tables', paused: true } as const;
    this.safely(() => this.commit((change) => this.tables.perform(change, action)));
  }

  setInviteUrls(urls: string[]): void {
    this.surroundings.urls = urls;
    this.safely(() => this.sendViews());
  }

  wordListsChanged(): void {
    this.options.data.refresh();
    this.safely(() => this.sendViews());
  }

  view(): TeacherView {
    return this.views().teacher();
  }

  summary(): TableSummary {
    const { state } = this.store.context();
    return {
      tableId: state.id,
      name: state.class?.name ?? 'Wordtable',
      game: state.plan.rules.game,
      seats: state.attendance.length,
      playing: this.tables.groupViews().some(({ phase }) => phase === 'playing'),
      locked: false,
      needsCode: false,
      room: true,
    };
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tableWithId(tableId: string): Pick<Joinable, 'connect'> | undefined {
    return this.tables.entrance(tableId);
  }

  connect(peer: Peer): Session<RoomMessage> {
    let connection: Connection | null = null;
    tell(peer, { type: 'greeting', protocol: PROTOCOL_VERSION, ...this.summary() });

    const receive = (said: RoomMessage): void => {
      if (said.type === 'request' && connection) return this.reply(connection, said);
      if (said.type === 'request') return tellRefusal(peer, said.id, message('refused.noHello'));
      if (connection) return tellRefusal(peer, null, message('refused.secondHello'));
      connection = this.admit(peer, said);
      if (connection) this.welcome(connection);
    };
    return {
      get admitted() {
        return connection !== null;
      },
      receive: (said) => this.safely(() => receive(said)),
      end: () => this.safely(() => connection && this.part(connection)),
    };
  }

  /** For all that the world calls: a closed room does nothing, and a fault stops only this. */
  private safely(work: () => unknown): void {
    try {
      if (!this.closed) work();
    } catch (error) {
      this.fail(error);
    }
  }

  private admit(peer: Peer, hello: Hello): Connection | null {
    const identity = identify(this.store.context().state, hello);
    if (!('cause' in identity)) return { ...identity, peer, sent: null };
    peer.dismiss(identity.cause, identity.why);
    return null;
  }

  private welcome(connection: Connection): void {
    // The command can change the word lists while a room is open.
    if (connection.kind === 'teacher') this.options.data.refresh();
    this.connections.add(connection);
    tell(connection.peer, { type: 'welcome', token: connection.token });
    this.presenceChanged();
    send(connection, this.views());
  }

  private part(connection: Connection): void {
    this.connections.remove(connection);
    this.presenceChanged();
  }

  private presenceChanged(): void {
    this.safely(() => this.tables.follow());
    this.refresh();
  }

  private reply(connection: Connection, { id, action }: RoomRequest): void {
    const { peer, deviceId } = connection;
    const answer = (outcome: Outcome<unknown>): void => {
      if (!outcome.ok) return tellRefusal(peer, id, outcome.why);
      tell(peer, { type: 'result', id, ok: true, value: outcome.value as AnyAnswer | undefined });
    };
    const apologise = (error: unknown): void => {
      this.fail(error);
      answer(refuseWith(message('room.fault')));
    };

    const refusal = forbidden(connection, action);
    if (refusal) return answer(refusal);
    if (isListQuery(action)) return void this.options.answerList(action).then(answer, apologise);
    try {
      if (isQuery(action)) {
        this.tables.collect();
        return this.store.whenSaved(() => {
          try {
            answer(this.report(action));
          } catch (error) {
            apologise(error);
          }
        });
      }
      this.commit(
        (change) => perform(change, this.tables, deviceId, action),
        `${deviceId}/${id}`,
        (refused) => answer(refused ?? succeed(undefined)),
      );
    } catch (error) {
      apologise(error);
    }
  }

  private report(query: TeacherQuery): Outcome<unknown> {
    const outcome = answerQuery(this.store.context(), query);
    if (query.type === 'list-missed-words') this.wordListsChanged();
    return outcome;
  }

  private commit(...[alter, ...rest]: Parameters<RoomStore['commit']>): void {
    const alterAndSettle: Alteration = (change) => {
      const refusal = alter(change);
      if (refusal) return refusal;
      this.tables.settle(change);
      if (change.classesChanged) change.effects.push(() => this.keepClasses());
    };
    this.store.commit(alterAndSettle, ...rest);
  }

  private keepClasses(): void {
    fileClass(this.store.context());
    this.readClasses();
  }

  private readClasses(): void {
    const { classes, problems } = listClasses(this.options.dataDir);
    this.surroundings.classes = classes;
    problems.forEach((problem, index) => this.troubles.set(`classes ${index}`, problem));
  }

  private announce(): void {
    this.safely(() => this.tables.follow());
    this.safely(() => this.sendViews());
  }

  private refresh(): void {
    if (this.closed) return;
    this.cancelRefresh ??= this.clock.after(REFRESH_MS, () => this.sendViews());
  }

  private sendViews(): void {
    this.cancelRefresh?.();
    this.cancelRefresh = null;
    const views = this.views();
    for (const connection of this.connections.all) send(connection, views);
    for (const listener of this.listeners) listener();
  }

  private views(): Views {
    return new Views(this.store.context(), this.tables, this.surroundings);
  }
}

function send(connection: Connection, views: Views): void {
  const json = JSON.stringify({ type: 'room', view: views.of(connection) });
  if (json !== connection.sent) connection.peer.send(json);
  connection.sent = json;
}
