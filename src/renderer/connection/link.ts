import { ref, type Ref } from 'vue';
import { HOST_SOCKET_ID, type AppView } from '@shared/api/host-socket';
import type { Hello } from '@shared/protocol/client-messages';
import { isKnownGame } from '@shared/games';
import { message, type Message } from '@shared/i18n';
import { type InLanguage, isLanguageId } from '@shared/languages';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import {
  type FarewellCause,
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  type TableSummary,
  type Update,
  updateFrom,
} from '@shared/protocol';
import { bareSecret, bindSecret, isSecretFor } from '@shared/protocol/bound-secrets';
import type { RoomView } from '@shared/classroom/views';
import { deviceTokenFor, keepDeviceToken } from './device';
import { type AnyAction, Requests } from './requests';
import { type Incoming, openSocket, type Parts, type Socket } from './socket';

export type Role = Hello['role'];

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
  /** A token or a code that is bound to one host is given to no other. */
  token?: string;
  name?: string;
  code?: string;
  knock?: string;
  /** The socket's path, for a tutorial or a class's table. */
  path?: string;
}

export interface Farewell {
  cause: FarewellCause | 'unreachable';
  why: Message;
}

interface LinkListener {
  /** The right table or room has answered, and is about to be sent a hello. */
  onGreeting?(summary: TableSummary): void;
  onWelcome?(place: { address: string; token: string; summary: TableSummary }): void;
  onTableUpdate?(update: Update): void;
  onRoomView?(view: RoomView): void;
  onAppView?(view: AppView): void;
  /** The link has ended, and will not try again. */
  onFarewell(farewell: Farewell): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Safari 26 can fail a socket to a table whose page it has just loaded. */
const FIRST_JOIN_TRIES = 3;
/** How long a socket that looks open has to show that it is. */
const PROBE_MS = 1000;

const HOST_AWAY: Farewell['cause'][] = ['suspended', 'nothing-open'];
const UNREACHABLE: Farewell = { cause: 'unreachable', why: message('connection.unreachable') };
const DISPLACED: Farewell = { cause: 'wrong-table', why: message('connection.tableClosed') };
const NEEDS_NEWER: Farewell = { cause: 'protocol', why: message('connection.unknownGame') };

/** A device's connection to a table or a room. Once it has a token, it outlasts its sockets. */
export class Link {
  readonly state: Ref<ConnectionState> = ref('connecting');
  /** Settles when the first view arrives, or with the reason why none will. */
  readonly opened: Promise<Outcome>;
  private settleOpened!: (outcome: Outcome) => void;
  private readonly requests = new Requests();
  private socket: Socket | null = null;
  private summary: TableSummary | null = null;
  private hostId = '';
  /** What the next patch builds on. */
  private latest?: Update<Parts>;
  private failures = 0;
  /** The time of day, which unlike other clocks runs on while a phone sleeps. */
  private lastMessageAt = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private destination: Destination,
    private readonly listener: LinkListener,
    private readonly options = { reconnects: true },
  ) {
    this.opened = new Promise((resolve) => (this.settleOpened = resolve));
    this.openSocket();
  }

  /** A request that a lost socket leaves unanswered is sent again, under the same id. */
  request(action: AnyAction): Promise<Outcome<unknown>> {
    if (this.state.value !== 'connected') return Promise.resolve(refuse('connection.outOfReach'));
    return new Promise((settle) => this.socket?.send(this.requests.add(action, settle)));
  }

  /**
   * Opens a new socket at once, at a new address if the table has moved. A socket that was in use
   * a moment ago is tested first: a phone that wakes may be handed old messages from a dead one.
   */
  reconnect(address = this.destination.address): void {
    if (this.state.value === 'closed' || !this.destination.token) return;
    const isRecent = Date.now() - this.lastMessageAt < 2 * HEARTBEAT_MS;
    if (this.state.value !== 'connected' || !isRecent) return this.restart(address);

    clearTimeout(this.retryTimer);
    const timer = setTimeout(() => this.restart(address), PROBE_MS);
    this.retryTimer = timer;
    // The cheapest request that is always answered. A room refuses it, which does as well.
    void this.request({ type: 'history', before: 0 }).then(() => clearTimeout(timer));
  }

  /** Binds a secret that came from this link's host. */
  bind(secret: string): string {
    return bindSecret(this.hostId, secret);
  }

  /** For the sockets after this one. */
  changeToken(token: string): void {
    this.destination = { ...this.destination, token };
  }

  /** Drops the socket, and opens no other until `reconnect`. */
  hangUp(): void {
    this.closeSocket();
    if (this.state.value === 'connected') this.state.value = 'reconnecting';
  }

  /** `why` is the answer to whatever is still waiting. */
  close(why = message('connection.left')): void {
    this.closeSocket();
    this.requests.refuse(why);
    this.settleOpened(refuseWith(why));
    this.state.value = 'closed';
  }

  private restart(address: string): void {
    if (this.state.value === 'connected') this.state.value = 'reconnecting';
    this.destination = { ...this.destination, address };
    this.failures = 0;
    this.openSocket();
  }

  private openSocket(): void {
    this.closeSocket();
    const { address, path } = this.destination;
    this.socket = openSocket(
      address,
      {
        onMessage: (received, sealedTo) => this.receive(received, sealedTo),
        onLost: () => this.retry(UNREACHABLE),
      },
      path,
    );
  }

  private closeSocket(): void {
    clearTimeout(this.retryTimer);
    this.socket?.close();
    this.socket = null;
    this.latest = undefined;
    // By the time of the next socket, a shared device may be in other hands.
    this.requests.refuse(message('connection.outOfReach'), liftsCover);
  }

  private receive(received: Incoming, sealedTo?: string): void {
    this.lastMessageAt = Date.now();
    const hostId = received.type === 'greeting' ? (received.hostId ?? '') : sealedTo;
    const isNew = this.latest === undefined && hostId !== undefined;
    // Not even another host's farewell counts, since it could make this device forget its token.
    if (isNew && !isSecretFor(hostId, this.destination.token ?? '')) return this.retry(DISPLACED);
    switch (received.type) {
      case 'greeting':
        this.hostId = hostId ?? '';
        return this.onGreeting(received);
      case 'welcome':
        keepDeviceToken(this.hostId, received.device);
        return this.onWelcome(this.bind(received.token));
      case 'update':
        return this.onUpdate(received);
      case 'patch': {
        const update = updateFrom<Parts>(this.latest, received);
        // Joining again brings a whole view.
        return update ? this.onUpdate(update) : this.retry(UNREACHABLE);
      }
      case 'result':
        return this.requests.answer(received);
      case 'farewell': {
        const { cause, why } = received;
        const isTemporary = cause === 'limit' || HOST_AWAY.includes(cause);
        return isTemporary ? this.retry({ cause, why }) : this.end({ cause, why });
      }
    }
  }

  private onGreeting(summary: TableSummary): void {
    const { tableId = summary.tableId, role, token, name, code, knock } = this.destination;
    if (tableId !== summary.tableId) return this.retry(DISPLACED);
    const isPlayable = isKnownGame(summary.game) && isKnownLanguage(summary);
    if (!isPlayable && tableId !== HOST_SOCKET_ID) return this.end(NEEDS_NEWER);
    this.summary = summary;
    this.listener.onGreeting?.(summary);
    const device = deviceTokenFor(this.hostId);
    this.socket?.send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      tableId,
      role,
      token: token && bareSecret(token),
      device,
      name,
      code: code && isSecretFor(this.hostId, code) ? bareSecret(code) : undefined,
      knock,
    });
  }

  private onWelcome(token: string): void {
    if (!this.summary) return;
    const { address, path, role } = this.destination;
    this.destination = { address, path, role, token, tableId: this.summary.tableId };
    this.failures = 0;
    this.listener.onWelcome?.({ address, token, summary: this.summary });
    for (const request of this.requests.unanswered()) this.socket?.send(request);
  }

  private onUpdate(update: Update<Parts>): void {
    // The host can change the game or its language at any time.
    const rules = 'table' in update ? update.table.rules : null;
    if (rules && !(isKnownGame(rules.game) && isKnownLanguage(rules.dictionary))) {
      return this.end(NEEDS_NEWER);
    }
    this.latest = update;
    // Connected only now, so that nobody acts on a view from before the gap.
    this.state.value = 'connected';
    this.settleOpened(succeed(undefined));
    if ('room' in update) this.listener.onRoomView?.(update.room);
    else if ('host' in update) this.listener.onAppView?.(update.host);
    else this.listener.onTableUpdate?.(update);
  }

  /**
   * Without a token, only a few sockets that were never greeted are tried again: a second hello
   * could take a second seat.
   */
  private retry(trouble: Farewell): void {
    const { token } = this.destination;
    const neverGreeted = trouble.cause === 'unreachable' && this.summary === null;
    const isSafe = token || (neverGreeted && this.failures + 1 < FIRST_JOIN_TRIES);
    if (!this.options.reconnects || !isSafe) return this.end(trouble);
    this.closeSocket();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retryTimer = setTimeout(() => this.openSocket(), delay);

    if (!token) return;
    if (trouble.cause === 'wrong-table') this.state.value = 'displaced';
    else if (HOST_AWAY.includes(trouble.cause)) this.state.value = 'suspended';
    else if (this.state.value !== 'suspended') this.state.value = 'reconnecting';
  }

  private end(farewell: Farewell): void {
    this.close(farewell.why);
    this.listener.onFarewell(farewell);
  }
}

function liftsCover(action: AnyAction): boolean {
  return action.type === 'show' && action.seat !== null;
}

function isKnownLanguage({ language }: InLanguage): boolean {
  return language === undefined || isLanguageId(language);
}
