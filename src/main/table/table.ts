import { naming } from '@shared/languages';
import { message, type Message } from '@shared/i18n';
import type { ClientMessage, Hello, PlayAction, Request } from '@shared/protocol/client-messages';
import type { GameRecord } from '@shared/games/game-record';
import type { GameView } from '@shared/games';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { type Answers, PROTOCOL_VERSION, type TableSummary } from '@shared/protocol';
import type { LogEntry, TableView } from '@shared/protocol/views';
import type { Dictionary } from '@main/lexicon/types';
import { answer, isQuery, perform, play } from './actions';
import { arrive, enrol, Guesses, identify, newMember, rejectionOf } from './admission';
import { Analyses } from '@main/library/analysis';
import { type Clock, guardedClock } from '@main/runtime/clock';
import { Connections, type Connection, tell, tellRefusal } from './connections';
import { type PauseCause, pauseGame } from './match';
import { Outbox } from './outbox';
import type { BotTable, NetworkChecker, Peer, Joinable, Session } from './ports';
import { type PuzzleQuery, Puzzles } from '@main/library/puzzles';
import { gameRecord } from './scores';
import { heldWordOf } from './spelling';
import { HOST_ID, phaseOf, type TableState } from './state';
import { type Alteration, type Failure, Store, type StoreOptions } from './store';
import { Updates } from './updates';
import { cardsView, isHost, tableView } from './views';
import { checkWordLists, dictionaryOf } from './words';

export type TableOptions = Omit<StoreOptions, 'outbox' | 'presence' | 'announce'>;

const REFILE_MS = 5000;

/** One table: it lets devices in, takes their requests, and tells each what it may see. */
export class Table implements Joinable, BotTable {
  /** For all timers that serve this table, so that a fault in one pauses it. */
  readonly clock: Clock;
  /** Set by whoever puts the table on a network. */
  checkNetwork?: NetworkChecker;
  private readonly connections = new Connections();
  private readonly updates = new Updates();
  private readonly listeners = new Set<() => void>();
  private readonly outbox: Outbox;
  private readonly store: Store;
  private readonly guesses: Guesses;
  private readonly analyses = new Analyses();
  private readonly puzzles = new Puzzles((choice) => this.options.data.dictionary(choice));
  /** Its review stays open through a rematch. */
  private lastGame?: GameRecord;
  private inviteUrls: string[] = [];
  private latest: TableView;
  private onDisk: { state: TableState; log: LogEntry[]; logged: number; view: TableView };
  private closed = false;
  private cancelRefiling?: () => void;

  constructor(private readonly options: TableOptions) {
    this.clock = guardedClock(options.clock, (error) => this.fail(error));
    this.guesses = new Guesses(this.clock);
    this.outbox = new Outbox(options.journal, {
      lost: (why) => {
        this.updates.startAfresh();
        this.store.halt('storage', why);
      },
      fail: (error) => this.fail(error),
    });
    this.store = new Store({
      ...options,
      outbox: this.outbox,
      clock: this.clock,
      presence: this.connections,
      announce: (before, log) => this.announce(before, log),
    });
    this.latest = this.freshView();
    this.onDisk = this.snapshot();
  }

  /** A game that was saved comes back paused. `damage` is what its journal was found to have. */
  open(damage: Message | null = null): void {
    this.store.notice(
      () => damage && this.store.troubles.set('damage', damage),
      (change) => pauseGame(change, 'restored') ?? checkWordLists(change),
    );
  }

  /** With `save`, guests are told to wait for the game to be resumed. */
  close({ save }: { save: boolean }): void {
    if (save) this.pause('restored');
    this.closed = true;
    this.outbox.flushNow();
    this.fileGames();
    this.store.stop();
    const cause = save ? 'suspended' : 'closed';
    for (const connection of this.connections.all) {
      this.connections.dismiss(connection, cause, message(`dismissed.${cause}`));
    }
  }

  pause(cause: PauseCause): void {
    this.safely(() => this.store.commit((change) => pauseGame(change, cause)));
  }

  /** Alters the table with the host's powers, for a room, which has no connection to it. */
  direct(alter: Alteration): void {
    this.safely(() => this.store.commit(alter));
  }

  /** The table as its journal has it, and the log of its game. */
  saved(): { state: TableState; log: readonly LogEntry[] } {
    const { state, log, logged } = this.onDisk;
    return { state, log: log.slice(0, logged) };
  }

  /** As it was last sent. */
  savedView(): TableView {
    return this.onDisk.view;
  }

  /** Logs an error that nothing expected, and pauses the game until the host resumes it. */
  fail(error: unknown): Failure {
    const details = this.options.data.logFault(error);
    try {
      if (!this.closed) return this.store.halt('fault', details);
    } catch (again) {
      // The game is paused by now. Only the telling has failed.
      this.options.data.logFault(again);
    }
    return { ...refuse('refused.hostFault'), details };
  }

  setInviteUrls(urls: string[]): void {
    this.safely(() => this.store.notice(() => (this.inviteUrls = urls)));
  }

  wordListsChanged(): void {
    this.safely(() => this.store.notice(() => this.options.data.refresh(), checkWordLists));
  }

  troubles(): Message[] {
    return [...this.store.troubles.values()];
  }

  /** Whether the journal holds a finished game that the score book lacks. */
  hasUnfiledGames(): boolean {
    return this.store.history.unfiled.size > 0;
  }

  /** With every change so far, even one that a background journal has yet to flush. */
  view(): TableView {
    return this.latest;
  }

  summary(): TableSummary {
    const { id, name, rules, seats, locked, code } = this.store.state;
    const playing = phaseOf(this.store.state) === 'playing';
    const needsCode = code !== null;
    return {
      tableId: id,
      name,
      game: rules.game,
      seats: seats.length,
      playing,
      locked,
      needsCode,
      ...naming(rules.dictionary.language),
    };
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  cardsFor(seat: number): GameView | null {
    return cardsView(this.store.context(), seat);
  }

  spellingWordFor(seat: number): string | undefined {
    return heldWordOf(this.store.context(), seat);
  }

  dictionary(): Dictionary {
    return dictionaryOf(this.store.context());
  }

  actAsBot(action: PlayAction): Outcome {
    const refusal = this.store.commit((change) =>
      change.state.seats[action.seat]?.bot ? play(change, action) : refuse('refused.noBot'),
    );
    return refusal ?? succeed(undefined);
  }

  connect(socket: Peer): Session {
    const peer = this.outbox.guard(socket);
    let connection: Connection | null = null;
    tell(peer, { type: 'greeting', protocol: PROTOCOL_VERSION, ...this.summary() });
    const isIn = (): boolean => connection !== null && this.connections.all.has(connection);

    const receive = (said: ClientMessage): void => {
      if (said.type === 'hello' && !connection) {
        connection = this.admit(peer, said);
      } else if (said.type === 'hello') {
        tellRefusal(peer, null, message('refused.secondHello'));
      } else if (connection && isIn()) {
        this.reply(connection, said);
      } else {
        tellRefusal(peer, said.id, message('refused.noHello'));
      }
    };
    return {
      get admitted() {
        return isIn();
      },
      receive: (said) => void this.safely(() => receive(said)),
      end: () => void this.safely(() => connection && isIn() && this.part(connection)),
    };
  }

  /** For all that the world calls: a closed table does nothing, and a fault only pauses it. */
  private safely<Result>(work: () => Result): Result | Refusal {
    try {
      return this.closed ? refuse('refused.tableClosed') : work();
    } catch (error) {
      return this.fail(error);
    }
  }

  private admit(peer: Peer, hello: Hello): Connection | null {
    const { store, connections } = this;
    const attempt = { hello, address: peer.address, watching: connections.watching(store.state) };
    const rejection = rejectionOf(store.context(), attempt, this.guesses);
    if (rejection) {
      const { cause, why, filteredName } = rejection;
      peer.dismiss(cause, why);
      if (filteredName && connections.noteRefusedName(filteredName)) store.notice(() => undefined);
      return null;
    }

    const known = identify(store.state, hello);
    const member = known?.member ?? newMember(store.state);
    const isScreen = known?.isScreen ?? hello.role === 'screen';
    const token = hello.token ?? member.token;
    const connection = {
      peer,
      token,
      memberId: member.id,
      isScreen,
      languages: hello.languages,
      patches: hello.patches,
      uncovered: null,
      welcomed: false,
    };
    const wasAway = !connections.isConnected(member.id);
    // The command can change the word lists while a table is open.
    const rereadsLists = member.id === HOST_ID && phaseOf(store.state) !== 'playing';
    if (rereadsLists) this.options.data.refresh();
    store.notice(
      () => connections.add(connection),
      (change) => {
        if (rereadsLists) checkWordLists(change);
        const enrolled =
          change.state.members.find(({ id }) => id === member.id) ?? enrol(change, member);
        return isScreen ? undefined : arrive(change, enrolled, hello, wasAway);
      },
    );
    return connection;
  }

  private part(connection: Connection): void {
    this.store.notice(() => this.connections.all.delete(connection));
  }

  /** For an answer that takes a while. Other requests are answered meanwhile. */
  private async answerLater(
    { peer }: Connection,
    id: string,
    work: () => Promise<Outcome<Answers[keyof Answers]>>,
  ): Promise<void> {
    try {
      const outcome = await work();
      if (outcome.ok) tell(peer, { type: 'result', id, ...outcome });
      else tellRefusal(peer, id, outcome.why);
    } catch (error) {
      // No reason to pause the game that may be running now.
      this.options.data.logFault(error);
      tellRefusal(peer, id, message('refused.hostFault'));
    }
  }

  private async coach(matchId: string): Promise<Outcome<Answers['analyse']>> {
    const { data } = this.options;
    const record = this.lastGame ?? gameRecord(this.store.context(), this.store.history.turns);
    if (record?.id !== matchId) return refuse('refused.reviewTooSoon');
    return succeed(await this.analyses.of(record, () => data.dictionary(record.rules.dictionary)));
  }

  private reply(connection: Connection, request: Request): void {
    const { id, action } = request;
    if (action.type === 'analyse') {
      return void this.answerLater(connection, id, () => this.coach(action.matchId));
    }
    if (action.type === 'puzzle' || action.type === 'check-puzzle-word') {
      return void this.answerLater(connection, id, () =>
        this.puzzles.answer(action, this.clock.timeOfDay()),
      );
    }
    const outcome = this.safely(() => this.carryOut(connection, id, action));
    if (!outcome.ok) {
      const details = isHost(connection) && (outcome as Partial<Failure>).details;
      return tellRefusal(connection.peer, id, details || outcome.why);
    }
    tell(connection.peer, { type: 'result', id, ...outcome });
    if (action.type === 'leave') {
      connection.peer.dismiss('left', message('dismissed.left'));
      this.part(connection);
    }
  }

  private carryOut(
    connection: Connection,
    id: string,
    action: Exclude<Request['action'], { type: 'analyse' } | PuzzleQuery>,
  ): Outcome<Answers[keyof Answers] | undefined> {
    const { store, connections } = this;
    if (isQuery(action)) return answer(store, connection, action, this.checkNetwork);
    const request = `${connection.memberId}/${id}`;
    if (store.history.hasApplied(request)) return succeed(undefined);

    const refusal = store.commit((change) => {
      // It is answered before it is sent away, so the announcement must not find it.
      if (action.type === 'leave') change.effects.push(() => connections.all.delete(connection));
      return perform(change, connection, action);
    }, request);
    return refusal ?? succeed(undefined);
  }

  private announce(before: TableState, log: LogEntry[]): void {
    const context = this.store.context();
    this.fileGames();
    this.connections.welcomeAndDismiss(context.state);
    this.connections.lowerCovers(context, before);
    this.latest = this.freshView();
    this.updates.send(this.connections.all, context, this.latest, log);
    const snapshot = this.snapshot();
    this.outbox.whenSaved(() => {
      this.onDisk = snapshot;
      for (const listener of this.listeners) listener();
    });
  }

  private snapshot(): Table['onDisk'] {
    const { state, history } = this.store;
    return { state, log: history.log, logged: history.log.length, view: this.latest };
  }

  private freshView(): TableView {
    return tableView(this.store.context(), this.store.history.log, this.inviteUrls);
  }

  /** Puts finished games into the score book, and tries again until they are all there. */
  private fileGames(): void {
    const { history, troubles } = this.store;
    this.cancelRefiling?.();
    for (const record of history.unfiled.values()) {
      this.lastGame = record;
      const saved = this.options.data.saveGame(record);
      if (!saved.ok) troubles.set('score-book', message('tableSays.unfiled', { why: saved.why }));
      else history.unfiled.delete(record.id);
      if (saved.ok && saved.value) troubles.set('damage', saved.value);
    }
    if (!this.hasUnfiledGames()) troubles.delete('score-book');
    else if (!this.closed) {
      this.cancelRefiling = this.clock.after(REFILE_MS, () => this.store.notice(() => undefined));
    }
  }
}
