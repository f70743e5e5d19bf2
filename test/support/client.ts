import { randomUUID } from 'node:crypto';
import { WebSocket, type ClientOptions } from 'ws';
import type { Action, Hello } from '@shared/protocol/client-messages';
import {
  PROTOCOL_VERSION,
  SOCKET_PATH,
  type ServerMessage,
  type Update,
  updateFrom,
} from '@shared/protocol';
import { type ClientSeal, sealTo } from '@shared/protocol/client-seal';
import { say } from '@shared/i18n';
import type { SealOffer } from '@shared/protocol/seal';
import type { View } from '@shared/protocol/views';
import { invitationAt } from './invitations';

export type MessageOf<Type extends ServerMessage['type'], Parts = View> = Extract<
  ServerMessage<Parts>,
  { type: Type }
>;
export type Result = MessageOf<'result'>;

/** A message from the host, and after a patch the update that it stands for. */
export function unpacked<Parts = View>(
  json: string,
  latest?: Update<Parts>,
): ServerMessage<Parts>[] {
  const message = JSON.parse(json);
  if (message.type !== 'patch') return [message];
  const update = updateFrom(latest, message);
  if (!update) throw new Error(`This does not fit update ${latest?.seq}: ${json}`);
  return [message, update as ServerMessage<Parts>];
}

/** Has a host seal a socket that is on loopback, as it does one from another computer. */
export const SEALED: ClientOptions = { headers: { Host: 'wordtable.lan' } };

/** The socket closed while something was awaited. */
export class Disconnected extends Error {
  constructor(readonly farewell: MessageOf<'farewell'> | undefined) {
    super(farewell ? `Dismissed (${farewell.cause}): ${say(farewell.why)}` : 'The socket closed.');
  }
}

/** A device at a table, over a real socket. Whatever it awaits fails if the socket closes. */
export class TestClient<Request = Action> {
  /** Every message so far, oldest first. Each patch is followed by the update that it stands for. */
  readonly received: ServerMessage[] = [];
  /** Resolves once the socket has closed, with the farewell if there was one. */
  readonly closed: Promise<MessageOf<'farewell'> | undefined>;
  readonly socket: WebSocket;
  /** The latest update. */
  view!: MessageOf<'update'>;
  token = '';
  /** Set once the host has asked for one. */
  seal?: ClientSeal;
  private incoming?: Promise<unknown>;
  private outgoing?: Promise<unknown>;
  private hasEnded = false;
  private readonly waiters = new Set<() => void>();

  /** Opens a socket to `host:port`, or to a port on loopback, and waits for the greeting. */
  static async connect(address: string | number, options?: ClientOptions) {
    const client = new TestClient(address, options);
    await client.message('greeting');
    return client;
  }

  /** Connects, says hello and waits for the first view. */
  static async join(address: string | number, hello: Partial<Hello> = {}, options?: ClientOptions) {
    return (await TestClient.connect(address, options)).join(hello);
  }

  constructor(address: string | number, options?: ClientOptions, path = SOCKET_PATH) {
    const host = typeof address === 'number' ? `127.0.0.1:${address}` : address;
    this.socket = new WebSocket(`ws://${host}${path}`, options);
    this.socket.on('message', (data: Buffer) => {
      if (!this.incoming) return this.take(data.toString());
      this.incoming = this.incoming.then(async () => this.take(await this.seal!.open(data)));
    });
    this.socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      this.socket.once('close', async () => {
        if (this.incoming) await this.incoming;
        this.hasEnded = true;
        this.wake();
        resolve(this.all('farewell')[0]);
      });
    });
  }

  /** Says hello, by the invitation unless given a `code`, and waits for the first view. */
  async join(hello: Partial<Hello> = {}) {
    const { tableId } = await this.message('greeting');
    const code = invitationAt(new URL(this.socket.url).port);
    this.send({ type: 'hello', protocol: PROTOCOL_VERSION, tableId, code, ...hello });
    await this.message('update');
    return this;
  }

  /** Sends a string as it is, and anything else as JSON. */
  send(message: unknown) {
    const json = typeof message === 'string' ? message : JSON.stringify(message);
    if (!this.seal) return this.socket.send(json);
    const sealing = Promise.all([this.seal.seal(json), this.outgoing]);
    this.outgoing = sealing.then(([frame]) => this.socket.send(frame));
  }

  /** Sends a request and waits for its result, by which time `view` shows what it did. */
  act(action: Request, id: string = randomUUID()): Promise<Result> {
    const from = this.received.length;
    this.send({ type: 'request', id, action });
    return this.message('result', (result) => result.id === id, from);
  }

  /** Like `act`, but throws if refused, and returns the answer to a query. */
  async must(action: Request) {
    const result = await this.act(action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${say(result.why)}`);
    return result.value;
  }

  /** Waits until the latest view passes the test. */
  until(test: (view: View) => unknown) {
    return this.wait(() => (this.view && test(this.view) ? this.view : undefined));
  }

  /** The first matching message from position `from` of `received` on, past or to come. */
  message<Type extends ServerMessage['type']>(
    type: Type,
    test: (message: MessageOf<Type>) => unknown = () => true,
    from = 0,
  ) {
    return this.wait(() => this.all(type, from).find(test));
  }

  all<Type extends ServerMessage['type']>(type: Type, from = 0) {
    return this.received.slice(from).filter((each) => each.type === type) as MessageOf<Type>[];
  }

  /** Drops the connection without a goodbye. */
  async close() {
    this.socket.terminate();
    await this.closed;
  }

  protected wait<Found>(look: () => Found | undefined) {
    return new Promise<Found>((resolve, reject) => {
      const check = () => {
        try {
          const found = look();
          if (found !== undefined) resolve(found);
          else if (!this.hasEnded) return;
          else throw new Disconnected(this.all('farewell')[0]);
        } catch (error) {
          reject(error);
        }
        this.waiters.delete(check);
      };
      this.waiters.add(check);
      check();
    });
  }

  private take(json: string) {
    for (const message of unpacked(json, this.view)) {
      if ('seal' in message) return this.takeOffer(message.seal as SealOffer);
      this.received.push(message);
      if (message.type === 'update') this.view = message;
      if (message.type === 'welcome') this.token = message.token;
    }
    this.wake();
  }

  private takeOffer(offer: SealOffer) {
    this.incoming = sealTo(offer).then((seal) => {
      this.seal = seal;
      this.socket.send(seal.handshake);
    });
  }

  private wake() {
    for (const check of this.waiters) check();
  }
}
