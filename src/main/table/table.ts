import { klona } from 'klona/json';
import type { Call } from '@shared/api';
import type { GameView } from '@shared/games';
import type { GameRecord } from '@shared/games/game-record';
import { message, type Message } from '@shared/i18n';
import { languageOf } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { NAMELESS, type TableSummary } from '@shared/protocol';
import type { Action, Hello, PlayAction } from '@shared/protocol/client-messages';
import type { MatchView, TableView } from '@shared/protocol/views';
import { cleanName } from '@shared/text';
import type { Dictionary } from '@main/lexicon/types';
import { Channel, type Farewell } from '@main/runtime/channel';
import { type Clock, guardedClock } from '@main/runtime/clock';
import type { Answer, Entrance, Hostable, Peer, Session } from '@main/runtime/ports';
import { Door } from '@main/runtime/door';
import { Store } from '@main/runtime/store';
import { backUpIfChanged } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import type { Circle } from '@main/storage/admissions';
import { saveState } from '@main/storage/hosted';
import { perform, play } from './actions';
import { connectionFor, letIn, rejectionOf } from './admission';
import { type Connection, Connections } from './connections';
import { updateFairness } from './fairness';
import { History } from './history';
import { carryOn } from './match';
import { FILTERED_NAME } from './names';
import { haltGame, type Mishap, type PauseCause, pauseGame } from './pause';
import type { BotTable, NetworkChecker } from './ports';
import { isQuery, Queries } from './queries';
import { recordToSave } from './scores';
import { hasWordToSpell, heldWordOf } from './spelling';
import {
  type Alteration,
  type Change,
  type Context,
  HOST_ID,
  phaseOf,
  type Services,
  type TableState,
  type Troubles,
} from './state';
import { Ticker } from './ticker';
import { cardsView, tableView, viewsOf } from './views';
import { checkWordLists, dictionaryOf } from './words';

export interface TableOptions extends Services {
  database: Database;
  /** As the database has it. */
  state: TableState;
  /** Whose devices its door knows and remembers. A class's table and a tutorial have none. */
  circle?: Circle;
  /** Each player reviews only their own play. */
  privateReviews?: boolean;
  /** Refuses this table's queries while a word is to be spelled away from it. */
  spellingElsewhere?(): Refusal | undefined;
  /** Saves whatever else follows from a change, in the same transaction. */
  saveResults?(change: Change, before: TableState): void;
}

/** One table: it lets devices in, takes their requests, and shows each what it may see. */
export class Table implements Hostable<TableView>, Entrance, BotTable {
  readonly clock: Clock;
  /** Set by whoever puts the table on a network. */
  checkNetwork?: NetworkChecker;
  private readonly channel: Channel<Connection, Action>;
  private readonly store: Store<TableState>;
  private readonly connections: Connections;
  private readonly history: History;
  private readonly ticker: Ticker;
  private readonly door: Door;
  private readonly queries: Queries;
  private readonly hostTroubles: Troubles = new Map();
  /** Its review stays open through a rematch. */
  private lastRecord?: GameRecord;
  private inviteUrls: string[] = [];
  private published: MatchView | null = null;
  private cachedView?: TableView;

  constructor(private readonly options: TableOptions) {
    const { database, state } = options;
    this.clock = guardedClock(options.clock, (error) => this.fail(error));
    this.door = new Door({
      database,
      clock: this.clock,
      state: () => this.state,
      circle: () => options.circle,
      onChange: () => this.showDoor(),
    });
    this.history = new History(database, state.id);
    this.store = new Store({
      database,
      state,
      copy: copyOf,
      save: (saved) => {
        saveState(database, saved.id, saved);
        this.hostTroubles.delete('storage');
      },
      publish: () => this.publish(),
      onDiskFailure: (why) => this.halt('storage', why),
      onFault: (error) => this.fail(error),
    });
    this.channel = new Channel<Connection, Action>({
      database,
      api: options.data.api,
      own: { token: () => this.hostToken, access: 'guest' },
      messages: {
        wrongId: message('dismissed.wrongTable'),
        cannotSave: message('pausedBy.storage'),
        fault: message('pausedBy.fault'),
      },
      summary: () => this.summary(),
      admit: (peer, hello) => this.admit(peer, hello),
      join: (connection, apply, hello) => this.join(connection, apply, hello),
      part: (apply) => this.changeSurroundings(apply),
      answer: (connection, request) => this.answer(connection, request),
      call: (connection, call, dispatch) => {
        this.store.flushEffects();
        return this.queries.call(connection, call, dispatch);
      },
      fail: (error) => this.fail(error),
    });
    this.connections = new Connections(this.channel);
    this.ticker = new Ticker({
      clock: this.clock,
      context: () => this.context(),
      onTimeUp: () => this.commit(() => undefined),
      onSleep: () => this.pause('sleep'),
    });
    this.queries = new Queries({
      history: this.history,
      privateReviews: options.privateReviews,
      spellingElsewhere: options.spellingElsewhere,
      context: () => this.context(),
      commit: (alter) => this.commit(alter),
      lastRecord: () => this.lastRecord,
      checkNetwork: (asker) => this.checkNetwork?.(asker),
    });
  }

  get state(): TableState {
    return this.store.state;
  }

  get hostToken(): string {
    return itemAt(this.state.members, 0).token;
  }

  open(notices: Message[] = []): void {
    this.changeSurroundings(
      () => notices.forEach((notice, index) => this.hostTroubles.set(`notice ${index}`, notice)),
      (change) => {
        pauseGame(change, 'restored');
        return checkWordLists(change);
      },
    );
  }

  close({ save }: { save: boolean }): void {
    if (save) this.pause('restored');
    const cause = save ? 'suspended' : 'closed';
    this.channel.close({ cause, why: message(`dismissed.${cause}`) });
    this.door.forgetKnocks();
    this.ticker.stop();
  }

  suspend(): void {
    this.pause('sleep');
  }

  /** Alters the table with the host's powers, for a room, which has no connection to it. */
  direct(alter: Alteration): void {
    this.channel.guard(() => this.commit(alter));
  }

  /** The game stays paused until the host resumes it. */
  fail(error: unknown): Message {
    const details = this.options.data.logFault(error);
    const isFirst =
      !this.hostTroubles.has('fault') || (this.isUnfinished() && !this.state.match?.pause);
    if (this.channel.isClosed) return details;
    this.halt('fault', details);
    // Only once, since the fault may be in the views.
    if (isFirst) this.store.republish();
    return details;
  }

  setInviteUrls(urls: string[]): void {
    this.channel.guard(() => this.changeSurroundings(() => (this.inviteUrls = urls)));
  }

  wordListsChanged(): void {
    const { data } = this.options;
    this.channel.guard(() => this.changeSurroundings(() => data.refresh(), checkWordLists));
  }

  peopleChanged(): void {
    this.channel.guard(() => this.changeSurroundings(() => undefined));
  }

  troubles(): Message[] {
    return [...this.hostTroubles.values()];
  }

  isUnfinished(): boolean {
    return phaseOf(this.state) === 'playing';
  }

  hasWordToSpell(): boolean {
    return hasWordToSpell(this.context());
  }

  view(): TableView {
    return (this.cachedView ??= tableView(this.context(), this.history.latestLog, this.inviteUrls));
  }

  summary(): TableSummary {
    const { id, name, isNamePrivate, rules, seats, locked, needsCode } = this.state;
    return {
      tableId: id,
      name: isNamePrivate ? NAMELESS : name,
      game: rules.game,
      language: languageOf(rules).id,
      seats: seats.length,
      realCards: rules.realCards,
      playing: this.isUnfinished(),
      locked,
      needsCode,
    };
  }

  onChange(listener: () => void): () => void {
    return this.channel.onChange(listener);
  }

  connect(peer: Peer): Session {
    return this.channel.connect(peer);
  }

  cardsFor(seat: number): GameView | null {
    return cardsView(this.context(), seat);
  }

  spellingWordFor(seat: number): string | undefined {
    return heldWordOf(this.context(), seat);
  }

  dictionary(): Dictionary {
    return dictionaryOf(this.context());
  }

  actAsBot(action: PlayAction): Outcome {
    const refusal = this.commit((change) =>
      change.state.seats[action.seat]?.bot ? play(change, action) : refuse('refused.noBot'),
    );
    return refusal ?? succeed(undefined);
  }

  private context(): Context {
    const { data, newRandom } = this.options;
    const { state, clock, door, connections: presence, hostTroubles: troubles } = this;
    return { state, data, clock, newRandom, presence, door, troubles };
  }

  private pause(cause: PauseCause): void {
    this.direct((change) => pauseGame(change, cause));
  }

  /** Pauses the game without saving anything. */
  private halt(cause: Mishap, details: Message): void {
    this.ticker.stop();
    this.hostTroubles.set(cause, details);
    haltGame(this.state, cause);
    this.cachedView = undefined;
  }

  /** Makes a change, with all that follows from it. */
  private commit(alter: Alteration, request?: string): Refusal | undefined {
    this.ticker.catchUp();
    return this.store.commit((draft) => {
      const change: Change = { ...this.context(), ...draft, events: [], turns: [] };
      const refusal = alter(change);
      if (refusal) return refusal;
      carryOn(change);
      updateFairness(change);
      this.save(change, this.state);
      this.cachedView = undefined;
    }, request);
  }

  private save(change: Change, before: TableState): void {
    const { effects, data, troubles } = change;
    this.history.add(change, before);
    this.options.saveResults?.(change, before);

    const record = recordToSave(change, before, this.history.turns);
    if (!record) return;
    const saved = data.saveGame(record);
    effects.push(() => {
      this.lastRecord = record;
      if (saved.ok) backUpIfChanged(this.options.database);
      else troubles.set('score-book', saved.why);
    });
  }

  /** For a change that is not in the state, such as a device coming or going. */
  private changeSurroundings(apply: () => void, alter: Alteration = () => undefined): void {
    // The time until now is charged as things stood.
    this.ticker.catchUp();
    apply();
    this.store.invalidate();
    this.commit(alter);
  }

  /** The door has changed, perhaps in the middle of another change, so nothing is committed. */
  private showDoor(): void {
    this.store.invalidate();
    this.clock.after(0, () => this.channel.guard(() => this.changeSurroundings(() => undefined)));
  }

  private admit(peer: Peer, hello: Hello): Connection | Farewell {
    const { state, connections } = this;
    const attempt = { hello, address: peer.address, watching: connections.watching(state) };
    const rejection = rejectionOf(this.context(), attempt);
    if (rejection) {
      if (rejection.filteredName) this.askHostAbout(rejection.filteredName);
      return rejection;
    }
    return connectionFor(state, peer, hello);
  }

  private askHostAbout(filteredName: string): void {
    if (this.connections.noteRefusedName(filteredName)) this.changeSurroundings(() => undefined);
  }

  private join(connection: Connection, apply: () => void, hello: Hello): void {
    const { memberId } = connection;
    const wasAway = !this.connections.isConnected(memberId);
    // The command can change the word lists while a table is open.
    const rereadsLists = memberId === HOST_ID && !this.isUnfinished();
    if (rereadsLists) this.options.data.refresh();
    this.connections.noteAddress(connection);
    this.changeSurroundings(apply, (change) => {
      if (rereadsLists) checkWordLists(change);
      return letIn(change, connection, hello, wasAway);
    });
  }

  private answer(
    connection: Connection,
    { id, action }: { id: string; action: Exclude<Action, Call> },
  ): Answer {
    this.store.flushEffects();
    if (isQuery(action)) return this.queries.answer(connection, action);
    const refusal = this.commit((change) => {
      if (action.type === 'leave') change.effects.push(() => this.seeOff(connection));
      return perform(change, connection, action);
    }, `${connection.memberId}/${id}`);
    if (action.type === 'sit' && refusal === FILTERED_NAME)
      this.askHostAbout(cleanName(action.name));
    return refusal ?? succeed(undefined);
  }

  private seeOff(connection: Connection): void {
    connection.farewell = { cause: 'left', why: message('dismissed.left') };
    this.channel.remove(connection);
  }

  private publish(): void {
    if (this.channel.isClosed) return;
    const context = this.context();
    const events = this.history.takeUnsent();
    this.connections.dismissStrangers(this.state);
    this.connections.lowerCovers(context, this.published);
    this.ticker.restart();
    this.cachedView = undefined;
    const table = this.view();
    this.published = table.match;
    const isInView = events.every((entry) => table.match?.log.includes(entry));
    this.channel.publish(viewsOf(context, table, events), isInView ? events.length : events);
  }
}

/** The engine never alters its own state, so the copy can share it. */
function copyOf({ match, ...rest }: TableState): TableState {
  return {
    ...klona(rest),
    match: match && { ...klona({ ...match, cards: null }), cards: match.cards },
  };
}
