import type { Action, ClientMessage, Hello, Request } from '@shared/client-messages';
import { isKnownGame } from '@shared/games';
import { heard, message, type Message } from '@shared/messages';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import {
  type FarewellCause,
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  type ServerMessage,
  SILENCE_MS,
  SOCKET_PATH,
  type TableSummary,
} from '@shared/protocol';

export type Role = Hello['role'];
export type Update = Extract<ServerMessage, { type: 'update' }>;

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
}

export interface Farewell {
  cause: FarewellCause | 'unreachable';
  why: Message;
}

interface LinkListener {
  onState(state: ConnectionState): void;
  onWelcome(place: { address: string; token: string; table: TableSummary }): void;
  onUpdate(update: Update): void;
  /** The link has ended, and will not try again. */
  onFarewell(farewell: Farewell): void;
}

/** One socket to a host. Nothing is reported after it has been hung up or lost. */
export interface Line {
  send(message: ClientMessage): void;
  hangUp(): void;
}

interface LineListener {
  onMessage(message: ServerMessage): void;
  /** The socket failed, closed or fell silent. */
  onLost(): void;
}

function readMessage(data: unknown): ServerMessage | null {
  try {
    const message = JSON.parse(String(data)) as ServerMessage;
    return typeof message.type === 'string' ? message : null;
  } catch {
    return null;
  }
}

/** Null for an address that the browser will not even try. */
function openSocket(url: string): WebSocket | null {
  try {
    return new WebSocket(url);
  } catch {
    return null;
  }
}

export function openLine(address: string, listener: LineListener, path = SOCKET_PATH): Line {
  const socket = openSocket(`ws://${address}${path}`);
  let watchdog = setTimeout(lose, socket ? SILENCE_MS : 0);

  function hangUp(): void {
    clearTimeout(watchdog);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose(): void {
    hangUp();
    listener.onLost();
  }

  if (socket) {
    socket.onclose = lose;
    // An error says nothing of its cause, and a close always follows it.
    socket.onerror = () => undefined;
    socket.onmessage = ({ data }) => {
      const message = readMessage(data);
      if (!message) return lose();
      clearTimeout(watchdog);
      watchdog = setTimeout(lose, SILENCE_MS);
      listener.onMessage(message);
    };
  }
  return { send: (message) => socket?.send(JSON.stringify(message)), hangUp };
}

type Result = Extract<ServerMessage, { type: 'result' }>;

interface Waiting {
  request: Request;
  settle(outcome: Outcome<unknown>): void;
}

/** Requests that the host has not answered yet, oldest first. */
export class Requests {
  // Ids must not repeat after a reload, and plain HTTP has no crypto.randomUUID.
  private readonly prefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly waiting = new Map<string, Waiting>();
  private made = 0;

  add(action: Action, settle: Waiting['settle']): Request {
    const request: Request = { type: 'request', id: `${this.prefix}-${++this.made}`, action };
    this.waiting.set(request.id, { request, settle });
    return request;
  }

  unanswered(): Request[] {
    return [...this.waiting.values()].map(({ request }) => request);
  }

  /** The host answers in order, so a result with no id belongs to the oldest request. */
  answer(result: Result): void {
    const id = result.id ?? this.unanswered()[0]?.id ?? '';
    const outcome = result.ok
      ? succeed(result.value)
      : refuseWith(heard(result.why, result.reason));
    this.waiting.get(id)?.settle(outcome);
    this.waiting.delete(id);
  }

  refuseAll(why: Message): void {
    for (const { settle } of this.waiting.values()) settle(refuseWith(why));
    this.waiting.clear();
  }
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Safari 26 can fail a socket to a table whose page it has just loaded. */
const FIRST_JOIN_TRIES = 3;
/** How long a socket that looks open has to show that it is. */
const PROOF_MS = 1000;

const UNKNOWN_GAME: Farewell = { cause: 'protocol', why: message('connection.unknownGame') };

/** A device's tie to one table. Once it has a token, it outlasts any number of sockets. */
export class TableLink {
  private readonly requests = new Requests();
  private state: ConnectionState = 'connecting';
  private line: Line | null = null;
  private table: TableSummary | null = null;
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
  request(action: Action): Promise<Outcome<unknown>> {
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
    // The cheapest question that every host answers.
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
    this.line = openLine(this.destination.address, {
      onMessage: (message) => this.receive(message),
      onLost: () => this.retry({ cause: 'unreachable', why: message('connection.unreachable') }),
    });
  }

  private hangUp(): void {
    clearTimeout(this.retryTimer);
    this.line?.hangUp();
    this.line = null;
  }

  private receive(received: ServerMessage): void {
    this.heardAt = Date.now();
    switch (received.type) {
      case 'greeting':
        return this.greet(received, received.protocol);
      case 'welcome':
        return this.settleIn(received.token);
      case 'update':
        // The host can change games at any time.
        if (!isKnownGame(received.table.rules.game)) return this.end(UNKNOWN_GAME);
        // Connected only now, so that nobody acts on a view from before the gap.
        this.setState('connected');
        return this.listener.onUpdate(received);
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

  private greet(table: TableSummary, protocol: number): void {
    const { tableId = table.tableId, role, token, name, code } = this.destination;
    if (protocol !== PROTOCOL_VERSION) {
      const advice = protocol > PROTOCOL_VERSION ? 'connection.newerHost' : 'connection.olderHost';
      return this.end({ cause: 'protocol', why: message(advice) });
    }
    if (tableId !== table.tableId) {
      return this.retry({ cause: 'wrong-table', why: message('connection.tableClosed') });
    }
    if (!isKnownGame(table.game)) return this.end(UNKNOWN_GAME);
    this.table = table;
    this.line?.send({ type: 'hello', protocol, tableId, role, token, name, code });
  }

  private settleIn(token: string): void {
    if (!this.table) return;
    const { address, role } = this.destination;
    this.destination = { address, role, token, tableId: this.table.tableId };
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
