import { type Access, type Call, isCall } from '@shared/api';
import { message, type Message } from '@shared/i18n';
import { type Outcome, refuse, refuseWith } from '@shared/outcome';
import { type FarewellCause, PROTOCOL_VERSION } from '@shared/protocol';
import type { Hello } from '@shared/protocol/client-messages';
import { type Diff, diff, type FieldPatches, type Patch } from '@shared/protocol/patch';
import { type Database, isDiskFailure } from '@main/storage/database';
import { hostIdOf } from '@main/storage/host-key';
import type { Answer, Api, Caller, Peer, Session } from './ports';
import { type Device, deviceWith } from './tokens';

export interface Farewell {
  cause: FarewellCause;
  why: Message;
}

/** A socket whose hello has been accepted. */
export interface Client {
  peer: Peer;
  /** The one that it came with, or was given. */
  token: string;
  /** Only the host may read a message that names this computer's folders. */
  isHost: boolean;
  /** The channel sets it. The host's windows have none, and nor has a screen with a token. */
  device?: Device;
  /** Sent after the answer to its present request. */
  farewell?: Farewell;
}

interface Request<Action> {
  type: 'request';
  id: string;
  action: Action;
}

/** Makes the call that a client asked for, with whatever a table adds. */
export type Dispatch = (added?: Pick<Caller, 'table' | 'pupil'>) => Answer;

/** What differs between a table, a room and the host's own socket. */
export interface Service<Joined extends Client, Action> {
  database: Database;
  api: Api;
  /** Its own host's token, for which the data folder's stands. Only a release gave one out. */
  own?: { token(): string; access: Access };
  /** Sent to a guest in place of the details. */
  messages: Record<'wrongId' | 'cannotSave' | 'fault', Message>;
  /** For the greeting. */
  summary(): { tableId: string };
  admit(peer: Peer, hello: Hello): Joined | Farewell;
  /** Each of these must call `apply`, which adds the client to the channel or takes it out. */
  join(client: Joined, apply: () => void, hello: Hello): void;
  part(apply: () => void): void;
  answer(client: Joined, request: Request<Exclude<Action, Call>>): Answer;
  /** Stands between a client and the API, to add to a call or to refuse it. */
  call?(client: Joined, call: Call, dispatch: Dispatch): Answer;
  /** Logs an error that nothing expected, and says where. */
  fail(error: unknown): Message;
}

function send(peer: Peer, sent: object): void {
  peer.send(JSON.stringify(sent));
}

function sendRefusal(peer: Peer, id: string | null, why: Message): void {
  send(peer, { type: 'result', id, ok: false, why });
}

/** The sockets of one table or room: it greets them, answers them and sends each its view. */
export class Channel<Joined extends Client, Action extends { type: string }> {
  readonly clients = new Set<Joined>();
  private readonly lastSent = new WeakMap<Joined, { seq: number; view: object }>();
  /** The data folder's token, for each client that came with it. */
  private readonly hostTokens = new WeakMap<Joined, string>();
  /** A screen's device token opens the door, and nobody's record. */
  private readonly screens = new WeakSet<Joined>();
  private readonly listeners = new Set<() => void>();
  private closed = false;

  constructor(private readonly service: Service<Joined, Action>) {}

  get isClosed(): boolean {
    return this.closed;
  }

  connect(peer: Peer): Session<Hello | Request<Action>> {
    let client: Joined | undefined;
    const isIn = (): boolean => client !== undefined && this.clients.has(client);
    // The greeting shows only what is committed, and must come before anything else.
    this.service.database.commit();
    this.guard(() => {
      const { database, summary } = this.service;
      const hostId = hostIdOf(database);
      send(peer, { type: 'greeting', protocol: PROTOCOL_VERSION, hostId, ...summary() });
    });

    const receive = (received: Hello | Request<Action>): void => {
      if (received.type === 'hello' && !client) client = this.admit(peer, received);
      else if (received.type === 'hello') sendRefusal(peer, null, message('refused.secondHello'));
      else if (client && isIn()) this.answer(client, received);
      else sendRefusal(peer, received.id, message('refused.noHello'));
    };
    return {
      get admitted() {
        return isIn();
      },
      receive: (received) => this.guard(() => receive(received)),
      end: () => {
        this.service.api.release(peer);
        this.guard(() => client && isIn() && this.remove(client));
      },
    };
  }

  /** For all that the world calls: once closed nothing happens, and a fault goes no further. */
  guard(work: () => unknown): void {
    try {
      if (!this.closed) work();
    } catch (error) {
      this.service.fail(error);
    }
  }

  /** Runs `work` once the state in memory is the state on disk. */
  afterCommit(work: () => void): void {
    this.service.database.whenCommitted(() => this.guard(work));
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  isWelcomed(client: Joined): boolean {
    return this.lastSent.has(client);
  }

  /** `events` are the log's new entries, or how many there are at the end of the view's log. */
  publish(viewFor: (client: Joined) => object, events: unknown[] | number = []): void {
    const diffOnce = memoisedDiff();
    for (const client of this.clients) this.sendView(client, viewFor(client), events, diffOnce);
    for (const listener of this.listeners) listener();
  }

  /** Welcomes a new client with its whole view. Any other is sent what has changed, if anything. */
  sendView(client: Joined, view: object, events: unknown[] | number = [], diffParts?: Diff): void {
    const { peer, token } = client;
    const last = this.lastSent.get(client);
    const seq = (last?.seq ?? 0) + 1;
    if (last) {
      const patches = diff(last.view, view, diffParts) as FieldPatches | undefined;
      if (!patches && (Array.isArray(events) ? events.length : events) === 0) return;
      send(peer, { type: 'patch', seq, ...patches, events });
    } else {
      send(peer, {
        type: 'welcome',
        token: this.hostTokens.get(client) ?? token,
        device: client.device?.token,
      });
      send(peer, { type: 'update', seq, ...view, events: [] });
    }
    this.lastSent.set(client, { seq, view });
  }

  remove(client: Joined): void {
    this.service.part(() => this.clients.delete(client));
  }

  dismiss(client: Joined, { cause, why }: Farewell): void {
    this.clients.delete(client);
    client.peer.dismiss(cause, why);
  }

  /** Answers whatever was waiting for a commit, and sends everybody away. */
  close(farewell: Farewell): void {
    this.service.database.commit();
    this.closed = true;
    for (const client of this.clients) this.dismiss(client, farewell);
  }

  private admit(peer: Peer, said: Hello): Joined | undefined {
    const { api, own } = this.service;
    const hostToken = said.token !== undefined && api.admit(peer, said.token) && said.token;
    const hello = hostToken && own ? { ...said, token: own.token() } : said;
    const admitted = this.mismatchIn(hello) ?? this.service.admit(peer, hello);
    if ('cause' in admitted) {
      this.afterCommit(() => peer.dismiss(admitted.cause, admitted.why));
      return undefined;
    }
    if (hostToken) this.hostTokens.set(admitted, hostToken);
    if (hello.role === 'screen') this.screens.add(admitted);
    const isDevice = hello.role === 'screen' ? hello.token === undefined : !admitted.isHost;
    if (isDevice) admitted.device = deviceWith(hello.device);
    this.guard(() => this.service.join(admitted, () => this.clients.add(admitted), hello));
    return admitted;
  }

  private mismatchIn({ protocol, tableId }: Hello): Farewell | undefined {
    const { summary, messages } = this.service;
    if (protocol !== PROTOCOL_VERSION) {
      const older = protocol < PROTOCOL_VERSION ? 'Guest' : 'Host';
      return { cause: 'protocol', why: message(`dismissed.older${older}`) };
    }
    if (tableId !== summary().tableId) return { cause: 'wrong-table', why: messages.wrongId };
  }

  private answer(client: Joined, request: Request<Action>): void {
    const reply = (outcome: Outcome<unknown>): void => this.reply(client, request.id, outcome);
    const apologise = (details: Message): void =>
      reply(refuseWith(client.isHost ? details : this.service.messages.fault));
    try {
      const outcome = this.route(client, request);
      if (!(outcome instanceof Promise)) return reply(outcome);
      outcome.then(reply, (error) => apologise(this.service.fail(error)));
    } catch (error) {
      apologise(this.service.fail(error));
    }
  }

  /** Whatever is not the service's own goes to the API. */
  private route(client: Joined, request: Request<Action>): Answer {
    const { service } = this;
    const { peer, isHost, device } = client;
    const held = service.api.accessOf(peer);
    if (!held && this.hostTokens.has(client)) return refuse('dismissed.oldHostLink');
    const { action } = request;
    if (!isCall(action)) return service.answer(client, request as Request<Exclude<Action, Call>>);

    const access = (isHost && (held ?? service.own?.access)) || 'guest';
    const deviceId = this.screens.has(client) ? undefined : device?.id;
    const dispatch: Dispatch = (added) =>
      service.api.answer({ access, peer, requestId: request.id, deviceId, ...added }, action);
    return service.call ? service.call(client, action, dispatch) : dispatch();
  }

  /** After the commit, and so after the views that show the change. */
  private reply(client: Joined, id: string, answered: Outcome<unknown>): void {
    const { database, messages } = this.service;
    const { peer } = client;
    database.whenCommitted((failure) => {
      const outcome = failure ?? answered;
      if (outcome.ok) send(peer, { type: 'result', id, ...outcome });
      else if (client.isHost || !isDiskFailure(outcome)) sendRefusal(peer, id, outcome.why);
      else sendRefusal(peer, id, messages.cannotSave);
      if (client.farewell) this.dismiss(client, client.farewell);
    });
  }
}

/** Whatever several clients see alike is the same object in each view, so is compared once. */
function memoisedDiff(): Diff {
  const known = new Map<unknown, { before: unknown; patch: Patch | undefined }>();
  const diffOnce: Diff = (before, after) => {
    const earlier = known.get(after);
    if (earlier && earlier.before === before) return earlier.patch;
    const patch = diff(before, after, diffOnce);
    known.set(after, { before, patch });
    return patch;
  };
  return diffOnce;
}
