import type { ClientMessage, Hello, PlayAction, Request } from '@shared/client-messages';
import type { GameView } from '@shared/games';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { type Answers, PROTOCOL_VERSION, type TableSummary } from '@shared/protocol';
import type { LogEntry, TableView } from '@shared/views';
import type { Dictionary } from '../lexicon/types';
import { arrive, enrol, memberWithToken, newMember, rejectionOf } from './admission';
import { Audience, type Connection, tell } from './audience';
import { Guesses } from './guesses';
import { Keeper, type KeeperOptions } from './keeper';
import { dropMissingLists } from './lobby';
import { type PauseCause, pauseGame } from './pauses';
import { play } from './play';
import type { BotTable, Peer, Venue, Visit } from './ports';
import { answer } from './queries';
import { gameRecord } from './record';
import { isQuery, perform } from './requests';
import { HOST_ID, phaseOf, type TableState } from './state';
import { cardsView, tableView } from './views';
import { dictionaryOf } from './words';

export type TableOptions = Omit<KeeperOptions, 'presence' | 'announce'>;

/** After any of these, a finished game's record is different. */
const RECORDED: LogEntry['type'][] = ['game-over', 'corrected', 'correction-undone'];

/** One table: it lets devices in, takes their requests, and tells each what it may see. */
export class Table implements Venue, BotTable {
  private readonly audience = new Audience();
  private readonly listeners = new Set<() => void>();
  private readonly keeper: Keeper;
  private readonly guesses: Guesses;
  private inviteUrls: string[] = [];
  private latest: TableView;
  private closed = false;

  constructor(private readonly options: TableOptions) {
    this.guesses = new Guesses(options.clock);
    this.keeper = new Keeper({
      ...options,
      presence: this.audience,
      announce: (before, log) => this.announce(before, log),
    });
    this.latest = this.freshView();
  }

  /** Saves the table for the first time. A game that was saved comes back paused. */
  open(): void {
    this.keeper.commit((change) => dropMissingLists(change) ?? pauseGame(change, 'restored'));
    this.saveRecord();
  }

  /** With `save`, guests are told to wait for the game to be resumed. */
  close({ save }: { save: boolean }): void {
    if (save) this.pause('restored');
    this.closed = true;
    this.keeper.stop();
    for (const connection of this.audience.connections) {
      if (save)
        this.audience.dismiss(connection, 'suspended', 'The host has saved the game and left.');
      else this.audience.dismiss(connection, 'closed', 'The host has closed the table.');
    }
  }

  pause(cause: PauseCause): void {
    if (!this.closed) this.keeper.commit((change) => pauseGame(change, cause));
  }

  setInviteUrls(urls: string[]): void {
    this.inviteUrls = urls;
    this.keeper.commit(() => undefined);
  }

  wordListsChanged(): void {
    this.options.library.refresh();
    if (!this.closed) this.keeper.commit(dropMissingLists);
  }

  /** As it was last sent. */
  view(): TableView {
    return this.latest;
  }

  summary(): TableSummary {
    const { id, name, rules, seats, locked, code } = this.keeper.state;
    const playing = phaseOf(this.keeper.state) === 'playing';
    const needsCode = code !== null;
    return { tableId: id, name, game: rules.game, seats: seats.length, playing, locked, needsCode };
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  cardsFor(seat: number): GameView | null {
    return cardsView(this.keeper.scene(), seat);
  }

  dictionary(): Dictionary {
    return dictionaryOf(this.keeper.scene());
  }

  actAsBot(action: PlayAction): Outcome {
    const refusal = this.keeper.commit((change) =>
      change.state.seats[action.seat]?.bot
        ? play(change, action)
        : refuse('No bot plays that seat.'),
    );
    return refusal ?? succeed(undefined);
  }

  connect(peer: Peer): Visit {
    let connection: Connection | null = null;
    tell(peer, { type: 'greeting', protocol: PROTOCOL_VERSION, ...this.summary() });
    const isIn = (): boolean => connection !== null && this.audience.connections.has(connection);

    const receive = (message: ClientMessage): void => {
      if (this.closed) return;
      if (message.type === 'hello' && !connection) {
        connection = this.admit(peer, message);
      } else if (message.type === 'hello') {
        tell(peer, { type: 'result', id: null, ...refuse('You have already said hello.') });
      } else if (connection && isIn()) {
        this.reply(connection, message);
      } else {
        tell(peer, { type: 'result', id: message.id, ...refuse('Say hello first.') });
      }
    };
    return {
      get admitted() {
        return isIn();
      },
      receive,
      end: () => {
        if (connection && isIn()) this.part(connection);
      },
    };
  }

  private admit(peer: Peer, hello: Hello): Connection | null {
    const { state } = this.keeper;
    const knock = { hello, address: peer.address, watching: this.audience.watching(state) };
    const rejection = rejectionOf(this.keeper.scene(), knock, this.guesses);
    if (rejection) {
      peer.dismiss(rejection.cause, rejection.reason);
      return null;
    }

    const member = memberWithToken(state, hello.token) ?? newMember(state);
    const isScreen = hello.role === 'screen';
    const connection = { peer, memberId: member.id, isScreen, uncovered: null, welcomed: false };
    // The command can change the word lists while a table is open.
    if (member.id === HOST_ID && !state.match) this.options.library.refresh();
    this.keeper.commit((change) => {
      const wasAway = !this.audience.isConnected(member.id);
      this.audience.connections.add(connection);
      const known = change.state.members.find(({ id }) => id === member.id);
      return arrive(change, known ?? enrol(change, member), hello, wasAway);
    });
    return connection;
  }

  private part(connection: Connection): void {
    this.keeper.commit(() => void this.audience.connections.delete(connection));
  }

  private reply(connection: Connection, request: Request): void {
    const outcome = this.carryOut(connection, request);
    tell(connection.peer, { type: 'result', id: request.id, ...outcome });
    if (outcome.ok && request.action.type === 'leave') {
      connection.peer.dismiss('left', 'You have left the table.');
    }
  }

  private carryOut(
    connection: Connection,
    { id, action }: Request,
  ): Outcome<Answers[keyof Answers] | undefined> {
    const { keeper, audience } = this;
    if (isQuery(action)) return answer(keeper, connection, action);
    const request = `${connection.memberId}/${id}`;
    if (keeper.history.hasApplied(request)) return succeed(undefined);

    const refusal = keeper.commit((change) => {
      const refused = perform(change, connection, action);
      // It is answered before it is sent away, so the roll call must not find it.
      if (!refused && action.type === 'leave') audience.connections.delete(connection);
      return refused;
    }, request);
    return refusal ?? succeed(undefined);
  }

  private announce(before: TableState, log: LogEntry[]): void {
    const scene = this.keeper.scene();
    this.audience.callRoll(scene.state);
    this.audience.lowerCovers(scene, before);
    this.latest = this.freshView();
    this.audience.update(scene, this.latest, log);
    if (log.some(({ type }) => RECORDED.includes(type))) this.saveRecord();
    for (const listener of this.listeners) listener();
  }

  private freshView(): TableView {
    return tableView(this.keeper.scene(), this.keeper.history.log, this.inviteUrls);
  }

  private saveRecord(): void {
    const record = gameRecord(this.keeper.scene(), this.keeper.history);
    if (!record || record.turns.length === 0) return;
    const saved = this.options.library.saveGame(record);
    if (!saved.ok) this.keeper.commit(({ state }) => void (state.notice = saved.reason));
  }
}
