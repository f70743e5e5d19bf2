import { klona } from 'klona/json';
import { type Call, CALLS } from '@shared/api';
import { PRACTICE_CALLS } from '@shared/api/practice';
import { WORD_CALLS } from '@shared/api/words';
import { type RoomAction, teacherQuerySchema } from '@shared/classroom/actions';
import type { RoomMessage } from '@shared/classroom/protocol';
import type { TeacherView } from '@shared/classroom/views';
import { message, type Message } from '@shared/i18n';
import { languageIn } from '@shared/languages';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { NAMELESS, type TableSummary } from '@shared/protocol';
import { among } from '@shared/protocol/among';
import type { Hello } from '@shared/protocol/client-messages';
import { Channel, type Dispatch } from '@main/runtime/channel';
import { type Clock, guardedClock } from '@main/runtime/clock';
import { Door } from '@main/runtime/door';
import type { Answer, Entrance, Hostable, Peer, Session } from '@main/runtime/ports';
import { Store } from '@main/runtime/store';
import { purge } from '@main/storage/deletions';
import { needsNoGate, WAIT_FOR_SPELLING } from '@main/table/gate';
import { type Connection, farewellFor, identify, rememberDevice, settleDoor } from './devices';
import { isPlaying, settleGroups } from './groups';
import { attendanceAt } from './joining';
import { chargePractice, isPractising, practiserAt } from './practice';
import { PracticeWatch } from './practice-watch';
import { answerQuery } from './queries';
import { forbidden, perform } from './requests';
import { rereadRoster } from './roster';
import { saveRoom } from './saved';
import { dropUnusedLists } from './spelling-groups';
import type { Alteration, Change, Context, RoomState, Services } from './state';
import { RoomTables } from './tables';
import { Views } from './views';

export interface RoomOptions extends Services {
  /** As the database has it. */
  state: RoomState;
}

/** Changes at the tables are gathered for this long, so that no move costs a view for everybody. */
export const REFRESH_MS = 250;

const isQuery = among(teacherQuerySchema);

/** A class's room: it lets devices in, takes their requests, and shows each what it may see. */
export class Room implements Hostable<TeacherView>, Entrance<RoomMessage> {
  readonly clock: Clock;
  private readonly channel: Channel<Connection, RoomAction>;
  private readonly store: Store<RoomState>;
  private readonly door: Door;
  private readonly tables: RoomTables;
  private readonly teacherTroubles = new Map<string, Message>();
  private readonly practiceWatch: PracticeWatch;
  private connectedDevices?: Set<string>;
  private inviteUrls: string[] = [];
  private published: RoomState;
  private mustPurge = false;
  private cancelRefresh?: () => void;

  constructor(private readonly options: RoomOptions) {
    const { database, state } = options;
    this.clock = guardedClock(options.clock, (error) => this.fail(error));
    this.published = state;
    this.door = new Door({
      database,
      clock: this.clock,
      state: () => this.store.state,
      circle: () => (this.store.state.class ? { classId: this.store.state.class.id } : undefined),
      onChange: () => this.refresh(),
    });
    this.store = new Store({
      database,
      state,
      copy: klona,
      save: (saved, before) => {
        saveRoom(database, saved, before);
        this.teacherTroubles.delete('storage');
      },
      publish: () => this.publish(),
      onDiskFailure: (why) => this.teacherTroubles.set('storage', why),
      onFault: (error) => this.fail(error),
    });
    this.channel = new Channel<Connection, RoomAction>({
      database,
      api: options.data.api,
      own: { token: () => this.hostToken, access: 'teacher' },
      messages: {
        wrongId: message('room.wrongRoom'),
        cannotSave: message('room.cannotSave'),
        fault: message('room.fault'),
      },
      summary: () => this.summary(),
      admit: (peer, hello) => {
        const identity = identify(this.context(), hello, peer.address);
        return 'cause' in identity
          ? identity
          : { ...identity, peer, isHost: identity.kind === 'teacher' };
      },
      join: (connection, apply, hello) => this.join(connection, apply, hello),
      part: (apply) => this.changePresence(apply),
      answer: (connection, request) => this.answer(connection, request),
      call: (connection, call, dispatch) =>
        call.type in PRACTICE_CALLS
          ? this.practise(connection, call, dispatch)
          : (this.whyNoCall(connection, call) ?? dispatch()),
      fail: (error) => this.fail(error),
    });
    this.tables = new RoomTables({
      context: () => this.context(),
      commit: (alter) => this.channel.guard(() => this.commit(alter)),
      refresh: () => this.refresh(),
    });
    this.practiceWatch = new PracticeWatch({
      clock: this.clock,
      gatherMs: REFRESH_MS,
      charge: () => this.commit(() => undefined),
      sendProgress: () => this.sendProgress(),
    });
  }

  get hostToken(): string {
    return this.store.state.teacherToken;
  }

  open(notices: Message[] = []): void {
    notices.forEach((notice, index) => this.teacherTroubles.set(`notice ${index}`, notice));
    this.suspend();
    this.store.republish();
  }

  close({ save }: { save: boolean }): void {
    // The tables must follow the room's last change, which may be a deletion, before they are saved.
    this.options.database.commit();
    this.channel.guard(() => this.tables.close({ save }));
    const cause = save ? 'suspended' : 'closed';
    this.channel.close({ cause, why: message(`room.${cause}`) });
    this.door.forgetKnocks();
    this.cancelRefresh?.();
    this.practiceWatch.stop();
  }

  /** Pauses the class, as "Eyes on me" does, if any game or practice is under way. */
  suspend(): void {
    this.channel.guard(() =>
      this.commit(({ state }): undefined => {
        const hasGames = !state.dictation && state.groups.some(isPlaying);
        if (hasGames || isPractising(state)) state.paused = true;
      }),
    );
  }

  /** The teacher is told, and the tables play on. */
  fail(error: unknown): Message {
    const isFirst = !this.teacherTroubles.has('fault');
    const details = this.options.data.logFault(error);
    this.teacherTroubles.set('fault', details);
    // Only once, since the fault may be in the views.
    if (isFirst) this.refresh();
    return details;
  }

  setInviteUrls(urls: string[]): void {
    this.inviteUrls = urls;
    this.sendViews();
  }

  wordListsChanged(): void {
    this.options.data.refresh();
    this.sendViews();
  }

  peopleChanged(): void {
    this.store.invalidate();
    this.channel.guard(() => this.commit(() => undefined));
  }

  troubles(): Message[] {
    return [...this.teacherTroubles.values()];
  }

  isUnfinished(): boolean {
    return this.store.state.class !== null;
  }

  view(): TeacherView {
    return this.views().teacher();
  }

  summary(): TableSummary {
    const { state } = this.store;
    return {
      tableId: state.id,
      name: NAMELESS,
      game: state.plan.rules.game,
      language: languageIn(state.lesson).id,
      seats: state.attendance.length,
      playing: state.groups.some(isPlaying),
      locked: state.locked,
      needsCode: state.needsCode,
      room: true,
    };
  }

  onChange(listener: () => void): () => void {
    return this.channel.onChange(listener);
  }

  connect(peer: Peer): Session<RoomMessage> {
    return this.channel.connect(peer);
  }

  tableWithId(tableId: string): Entrance | undefined {
    return this.tables.entrance(tableId);
  }

  private context(): Context {
    const { database, data, newRandom, mostPupils } = this.options;
    const presence = { isConnected: (deviceId: string) => this.isConnected(deviceId) };
    const { clock, teacherTroubles: troubles } = this;
    return {
      state: this.store.state,
      database,
      data,
      clock,
      newRandom,
      mostPupils,
      presence,
      door: this.door,
      troubles,
    };
  }

  private isConnected(deviceId: string): boolean {
    this.connectedDevices ??= new Set([...this.channel.clients].map((each) => each.deviceId));
    return this.connectedDevices.has(deviceId);
  }

  private commit(alter: Alteration, request?: string): Refusal | undefined {
    return this.store.commit((draft) => {
      const change: Change = { ...this.context(), ...draft };
      rereadRoster(change);
      this.tables.markEnded(change.state);
      const refusal = alter(change);
      if (refusal) return refusal;
      settleGroups(change.state);
      dropUnusedLists(change);
      chargePractice(change);
      settleDoor(change, this.store.state);
      if (change.erases) change.effects.push(() => (this.mustPurge = true));
    }, request);
  }

  private join(connection: Connection, apply: () => void, hello: Hello): void {
    // The command can change the word lists while a room is open.
    if (connection.isHost) this.options.data.refresh();
    this.changePresence(apply);
    if (connection.kind === 'device') {
      this.commit((change) => rememberDevice(change, connection, hello));
    }
    this.channel.afterCommit(() =>
      this.channel.sendView(connection, { room: this.views().of(connection) }),
    );
  }

  private changePresence(apply: () => void): void {
    apply();
    this.connectedDevices = undefined;
    this.refresh();
  }

  private answer(
    connection: Connection,
    { id, action }: { id: string; action: Exclude<RoomAction, Call> },
  ): Outcome<unknown> {
    const { deviceId } = connection;
    const refusal = forbidden(connection, action);
    if (refusal) return refusal;
    if (isQuery(action)) {
      const answer = this.options.database.read(() => answerQuery(this.context(), action));
      if (action.type === 'list-missed-words') this.wordListsChanged();
      return answer;
    }
    const request = `${deviceId}/${id}`;
    const asker = { deviceId, lastingId: connection.device?.id };
    return (
      this.commit((change) => perform(change, this.tables, asker, action), request) ??
      succeed(undefined)
    );
  }

  /** It leaves the room's state alone, so it costs the other pupils nothing. */
  private practise({ isHost, deviceId }: Connection, call: Call, dispatch: Dispatch): Answer {
    if (isHost) return dispatch();
    const { state } = this.store;
    const pupil = practiserAt(state, attendanceAt(state, deviceId));
    if (!pupil.ok) return pupil;
    this.practiceWatch.noteCall(pupil.value.personId, {
      isAnswer: call.type === 'practice-answer',
    });
    return dispatch({ pupil: pupil.value });
  }

  private whyNoCall({ isHost, deviceId }: Connection, call: Call): Refusal | undefined {
    if (isHost) return;
    // A pupil looks words up at their table, which counts it as help.
    if (CALLS[call.type].access !== 'guest' || call.type in WORD_CALLS) {
      return refuse('room.teacherOnly');
    }
    if (needsNoGate(call)) return;
    const { state } = this.store;
    if (state.dictation) return refuse('dictation.noLookingUp');
    const pupilId = attendanceAt(state, deviceId)?.pupilId;
    return this.tables.hasWordToSpell(pupilId) ? WAIT_FOR_SPELLING : undefined;
  }

  private publish(): void {
    const { database } = this.options;
    this.channel.guard(() => database.batch(() => succeed(this.tables.follow())));
    this.channel.guard(() => this.checkVisitors());
    // By now the tables have dropped a deleted pupil too.
    if (this.mustPurge) this.channel.afterCommit(() => this.purge());
    this.practiceWatch.follow(this.store.state);
    this.sendViews();
  }

  private checkVisitors(): void {
    const { published: before, channel } = this;
    const context = this.context();
    this.published = context.state;
    if (context.state.class && !before.class) {
      // They came in before there was a class to remember them by.
      this.commit((): undefined => {
        for (const { kind, device } of channel.clients) {
          if (kind === 'device' && before.needsCode) this.door.remember(device?.id);
        }
      });
    }
    if (context.state.secret === before.secret) return;
    for (const connection of channel.clients) {
      const farewell = farewellFor(context, connection);
      if (farewell) this.changePresence(() => channel.dismiss(connection, farewell));
    }
  }

  private purge(): void {
    const purged = purge(this.options.database);
    this.mustPurge = !purged.ok;
    if (purged.ok) this.teacherTroubles.delete('purge');
    else this.teacherTroubles.set('purge', purged.why);
  }

  private refresh(): void {
    if (this.channel.isClosed) return;
    this.cancelRefresh ??= this.clock.after(REFRESH_MS, () => this.sendViews());
  }

  private sendViews(): void {
    this.channel.afterCommit(() => {
      this.cancelRefresh?.();
      this.cancelRefresh = undefined;
      const views = this.views();
      this.channel.publish((connection) => ({ room: views.of(connection) }));
    });
  }

  /** Only the teacher and the projector see how practice is going. */
  private sendProgress(): void {
    this.channel.afterCommit(() => {
      const views = this.views();
      for (const client of this.channel.clients) {
        if (client.kind !== 'device') this.channel.sendView(client, { room: views.of(client) });
      }
    });
  }

  private views(): Views {
    return new Views(this.context(), this.tables, this.practiceWatch, this.inviteUrls);
  }
}
