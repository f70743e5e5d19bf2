import type { Hello } from '@shared/protocol/client-messages';
import { isKnownGame } from '@shared/games';
import { LANGUAGE_IDS } from '@shared/languages';
import { heard, message, type Message } from '@shared/i18n';
import { type Outcome, refuse } from '@shared/outcome';
import {
  type FarewellCause,
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  type ServerMessage,
  type TableSummary,
  type Update,
  updateFrom,
} from '@shared/protocol';
import type { RoomView } from '@shared/classroom/views';
import { openLine, Requests, type AnyAction, type Line } from './line';

export type Role = Hello['role'];
export type { Update };

export type ConnectionState =
  | 'connecting'
  | 'connected'
  | 'reconnecting'
  /** The host has saved the game and quit. */
  | 'suspended'
  /** Another table answers at this one's address. */
  | 'displaced'
  | 'closed';

/** Where to go, and what to say there. */
export interface Destination {
  /** As `host:port`. */
  address: string;
  /** Left out for a link's token, which is meant for whatever table is at the address. */
  tableId?: string;
  role: Role;
  token?: string;
  name?: string;
  code?: string;
  /** The socket's path, for a table that is one of a room's. */
  path?: string;
}

export interface Farewell {
  cause: FarewellCause | 'unreachable' | 'is-room';
  why: Message;
}

interface LinkListener {
  onState(state: ConnectionState): void;
  onWelcome(place: { address: string; token: string; table: TableSummary }): void;
  onUpdate?(update: Update): void;
  /** With this the link is to a room, and without it to a table. */
  onRoomView?(view: RoomView): void;
  /** The link has ended, and will not try again. */
  onFarewell(farewell: Farewell): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Safari 26 can fail a socket to a table whose page it has just loaded. */
const FIRST_JOIN_TRIES = 3;
/** How long a socket that looks open has to show that it is. */
const PROOF_MS = 1000;

const UNREACHABLE: Farewell = { cause: 'unreachable', why: message('connection.unreachable') };
const UNKNOWN_GAME: Farewell = { cause: 'protocol', why: message('connection.unknownGame') };

/** A device's tie to one table or room. Once it has a token, it outlasts any number of sockets. */
export class TableLink {
  private readonly requests = new Requests();
  private state: ConnectionState = 'connecting';
  private line: Line | null = null;
  private table: TableSummary | null = null;
  /** What the next patch builds on. */
  private latest?: Update;
  private failures = 0;
  /** The time of day, which unlike other clocks runs on while a phone sleeps. */
  private heardAt = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private destination: Destination,
    private readonly listener: LinkListener,
  ) {
    this.dial();
  }

  /** A request that a lost socket leaves unanswered is sent again, under the same id. */
  request(action: AnyAction): Promise<Outcome<unknown>> {
    if (this.state !== 'connected') return Promise.resolve(refuse('connection.outOfReach'));
    return new Promise((settle) => this.line?.send(this.requests.add(action, settle)));
  }

  /**
   * Starts a fresh socket at once, at a new address if the table has moved. A socket that the
   * host has just spoken on is kept if it still answers: a phone that wakes may be handed old
   * messages from a dead one.
   */
  redial(address = this.destination.address): void {
    if (this.state === 'closed' || !this.destination.token) return;
    const looksOpen = this.state === 'connected' && Date.now() - this.heardAt < 2 * HEARTBEAT_MS;
    if (!looksOpen) return this.startAfresh(address);

    clearTimeout(this.retryTimer);
    const timer = setTimeout(() => this.startAfresh(address), PROOF_MS);
    this.retryTimer = timer;
    // The cheapest question that every host answers, if only with a refusal.
    void this.request({ type: 'history', before: 0 }).then(() => clearTimeout(timer));
  }

  close(): void {
    this.hangUp();
    this.requests.refuseAll(message('connection.left'));
    this.setState('closed');
  }

  private startAfresh(address: string): void {
    if (this.state === 'connected') this.setState('reconnecting');
    this.destination = { ...this.destination, address };
    this.failures = 0;
    this.dial();
  }

  private dial(): void {
    this.hangUp();
    const { address, path } = this.destination;
    this.line = openLine(
      address,
      {
        onMessage: (message) => this.receive(message),
        onLost: () => this.retry(UNREACHABLE),
      },
      path,
    );
  }

  private hangUp(): void {
    clearTimeout(this.retryTimer);
    this.line?.hangUp();
    this.line = null;
    this.latest = undefined;
  }

  private receive(received: ServerMessage): void {
    this.heardAt = Date.now();
    switch (received.type) {
      case 'greeting':
        return this.greet(received, received.protocol);
      case 'welcome':
        return this.settleIn(received.token);
      case 'update':
        return this.show(received);
      case 'patch': {
        const update = updateFrom(this.latest, received);
        // Joining again brings a whole view.
        return update ? this.show(update) : this.retry(UNREACHABLE);
      }
      case 'room':
        this.setState('connected');
        return this.listener.onRoomView?.(received.view);
      case 'result':
        return this.requests.answer(received);
      case 'farewell': {
        const { cause, why, reason } = received;
        const farewell = { cause, why: heard(why, reason) };
        const passing = cause === 'suspended' || cause === 'limit';
        return passing ? this.retry(farewell) : this.end(farewell);
      }
    }
  }

  private show(update: Update): void {
    // The host can change games at any time.
    if (!isKnownGame(update.table.rules.game)) return this.end(UNKNOWN_GAME);
    this.latest = update;
    // Connected only now, so that nobody acts on a view from before the gap.
    this.setState('connected');
    this.listener.onUpdate?.(update);
  }

  private greet(table: TableSummary, protocol: number): void {
    const { tableId = table.tableId, role, token, name, code } = this.destination;
    if (protocol !== PROTOCOL_VERSION) {
      const advice = protocol > PROTOCOL_VERSION ? 'connection.newerHost' : 'connection.olderHost';
      return this.end({ cause: 'protocol', why: message(advice) });
    }
    const room = this.listener.onRoomView ? true : undefined;
    if (tableId !== table.tableId || (room && !table.room)) {
      return this.retry({ cause: 'wrong-table', why: message('connection.tableClosed') });
    }
    if (table.room && !room) return this.end({ cause: 'is-room', why: message('pupil.isRoom') });
    if (!isKnownGame(table.game)) return this.end(UNKNOWN_GAME);
    this.table = table;
    this.line?.send({
      type: 'hello',
      protocol,
      tableId,
      role,
      token,
      name,
      code,
      room,
      languages: LANGUAGE_IDS,
      patches: true,
    });
  }

  private settleIn(token: string): void {
    if (!this.table) return;
    const { address, path, role } = this.destination;
    this.destination = { address, path, role, token, tableId: this.table.tableId };
    this.failures = 0;
    this.listener.onWelcome({ address, token, table: this.table });
    for (const request of this.requests.unanswered()) this.line?.send(request);
  }

  /**
   * Without a token, only a few sockets that were never greeted are tried again: a second hello
   * could take a second seat.
   */
  private retry(trouble: Farewell): void {
    const { token } = this.destination;
    const unheard = trouble.cause === 'unreachable' && this.table === null;
    if (!token && !(unheard && this.failures + 1 < FIRST_JOIN_TRIES)) return this.end(trouble);
    this.hangUp();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retryTimer = setTimeout(() => this.dial(), delay);

    if (!token) return;
    if (trouble.cause === 'wrong-table') this.setState('displaced');
    else if (trouble.cause === 'suspended') this.setState('suspended');
    else if (this.state !== 'suspended') this.setState('reconnecting');
  }

  private end(farewell: Farewell): void {
    this.requests.refuseAll(farewell.why);
    this.close();
    this.listener.onFarewell(farewell);
  }

  private setState(state: ConnectionState): void {
    if (state === this.state) return;
    this.state = state;
    this.listener.onState(state);
  }
}
