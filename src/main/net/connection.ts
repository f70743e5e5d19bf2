import { WebSocket } from 'ws';
import type { ZodError, ZodType } from 'zod';
import { requestSchema, type ClientMessage } from '@shared/protocol/client-messages';
import { message, type Message } from '@shared/i18n';
import { refuse, type Refusal } from '@shared/outcome';
import {
  type FarewellCause,
  HEARTBEAT_MS,
  PROTOCOL_VERSION,
  type SealGreeting,
  type ServerMessage,
  SILENCE_MS,
} from '@shared/protocol';
import type { RoomMessage } from '@shared/classroom/protocol';
import { cleanText } from '@shared/text';
import type { Clock } from '@main/runtime/clock';
import type { Entrance } from '@main/runtime/ports';
import type { HostKeyPair } from '@main/runtime/tokens';
import { acceptHandshake, type HostSeal, newOffer } from './host-seal';
import { LIMITS, type Sizes, Throttle } from './limits';

const NORMAL_CLOSURE = 1000;
const MESSAGE_TOO_BIG = 1009;
const MAX_FAULT_LENGTH = 200;

/** The host's end of a WebSocket, which sends a farewell before it closes. */
export class TableSocket extends WebSocket {
  /** The farewell has been sent, and whatever the client still sends is ignored. */
  dismissed = false;
  sizes: Sizes = LIMITS;
  private seal?: HostSeal;

  get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  /** Offers the host's key, and calls back if the client seals the socket to it in time. */
  demandSeal(hostKey: () => HostKeyPair, clock: Clock, onSealed: () => void): void {
    const cut = (): void => this.terminate();
    const cancelWait = clock.after(LIMITS.helloMs, cut);
    this.once('close', cancelWait);
    const pair = hostKey();
    const offer = newOffer(pair);
    this.once('message', (handshake: Buffer, isBinary) => {
      if (!isBinary) return this.dismiss('protocol', message('net.mustSeal'));
      // Nothing may come before the sealed greeting has gone.
      this.on('message', cut);
      void acceptHandshake(pair, offer, handshake).then((seal) => {
        if (!this.isOpen) return;
        cancelWait();
        this.off('message', cut);
        this.seal = seal;
        onSealed();
      }, cut);
    });
    this.sendMessage({ type: 'greeting', protocol: PROTOCOL_VERSION, seal: offer });
  }

  /** Gives each message's text in order, and then the socket's end. */
  listen(onText: (text: string) => void, onEnd: () => void): void {
    const { seal } = this;
    const take = (bytes: Uint8Array): void => {
      if (bytes.length > this.sizes.messageBytes) this.close(MESSAGE_TOO_BIG);
      else onText(Buffer.from(bytes).toString());
    };
    if (!seal) return void this.on('message', take).once('close', onEnd);

    let queue = Promise.resolve();
    const breakOff = (): void => this.dismiss('limit', message('net.brokenSeal'));
    this.on('message', (frame: Buffer) => {
      queue = queue.then(() =>
        this.dismissed ? undefined : seal.open(frame).then(take, breakOff),
      );
    });
    this.once('close', () => void queue.then(onEnd));
  }

  sendMessage(sent: ServerMessage | SealGreeting): void {
    this.sendJson(JSON.stringify(sent));
  }

  refuse(id: string | null, why: Message): void {
    this.sendMessage({ type: 'result', id, ok: false, why });
  }

  sendJson(json: string): void {
    if (this.bufferedAmount > this.sizes.unsentBytes) this.dismiss('limit', message('net.tooSlow'));
    else this.transmit(json);
  }

  dismiss(cause: FarewellCause, why: Message): void {
    this.sendFarewell(cause, why);
    this.close(NORMAL_CLOSURE);
  }

  /** ws calls this itself, with no other warning, as soon as a frame's header is over the limit. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG)
      this.sendFarewell(
        'limit',
        message('net.tooLong', { kilobytes: this.sizes.messageBytes / 1024 }),
      );
    super.close(code, data);
  }

  private sendFarewell(cause: FarewellCause, why: Message): void {
    this.dismissed = true;
    const farewell: ServerMessage = { type: 'farewell', cause, why };
    this.transmit(JSON.stringify(farewell));
  }

  private transmit(json: string): void {
    if (this.isOpen) this.send(this.seal?.seal(json) ?? json);
  }
}

export type AnyMessage = ClientMessage | RoomMessage;

/** Lets the changes that `work` makes share a commit with those of other messages just arrived. */
export type ShareCommit = (work: () => void) => void;

interface Connection<Received> {
  socket: TableSocket;
  address: string;
  entrance: Entrance<Received>;
  /** All that a client may send there. */
  schema: ZodType<Received>;
  clock: Clock;
  shareCommit: ShareCommit;
}

/** Carries messages between one socket and the table, within the limits, until the socket closes. */
export function carryMessages<Received extends AnyMessage>({
  socket,
  address,
  entrance,
  schema,
  clock,
  shareCommit,
}: Connection<Received>): void {
  const session = entrance.connect({
    address,
    send: (json) => socket.sendJson(json),
    dismiss: (cause, why) => socket.dismiss(cause, why),
  });

  function deliver(text: string): void {
    if (socket.dismissed) return;
    const reading = readMessage(text, schema);
    if (!reading.ok) return socket.refuse(reading.id, reading.why);
    const received = reading.value;
    try {
      shareCommit(() => session.receive(received));
    } catch (error) {
      // A fault that one message finds must not end everybody's game.
      console.error(error);
      socket.refuse(received.type === 'request' ? received.id : null, message('net.hostFault'));
    }
  }

  const throttle = new Throttle(clock);
  const cancelHelloWait = clock.after(LIMITS.helloMs, () => {
    if (!session.admitted)
      socket.dismiss('limit', message('net.noHello', { seconds: LIMITS.helloMs / 1000 }));
  });
  keepHeartbeat(socket, clock);

  socket.listen(
    (text) => {
      if (!throttle.add(() => deliver(text))) socket.dismiss('limit', message('net.tooFast'));
    },
    () => {
      throttle.stop();
      cancelHelloWait();
      session.end();
    },
  );
}

/**
 * Keeps a socket alive, and cuts it when the other end falls silent. Silence is counted in beats
 * that the client had a chance to answer, so a host that stalls or sleeps blames nobody.
 */
function keepHeartbeat(socket: TableSocket, clock: Clock): void {
  let silentBeats = 0;
  let cancel = clock.after(HEARTBEAT_MS, beat);

  function beat(): void {
    silentBeats++;
    if (silentBeats * HEARTBEAT_MS >= SILENCE_MS) return socket.terminate();
    socket.sendMessage({ type: 'heartbeat' });
    socket.ping();
    setImmediate(() => {
      if (socket.isOpen) cancel = clock.after(HEARTBEAT_MS, beat);
    });
  }

  function reset(): void {
    silentBeats = 0;
  }

  socket.on('pong', reset).on('message', reset);
  socket.once('close', () => cancel());
}

const withIdSchema = requestSchema.pick({ id: true });

/** A refusal carries the request's id, if it had one, so that its sender stops waiting. */
export type Reading<Received> = { ok: true; value: Received } | (Refusal & { id: string | null });

export function readMessage<Received>(text: string, schema: ZodType<Received>): Reading<Received> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { ...refuse('net.notJson'), id: null };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { ok: true, value: parsed.data };
  const id = withIdSchema.safeParse(json).data?.id ?? null;
  return { ...unreadable(parsed.error), id };
}

/** Names the first fault. `within` is where in the message the part that was checked lies. */
export function unreadable({ issues: [issue] }: ZodError, ...within: string[]): Refusal {
  const parts = [[...within, ...(issue?.path ?? [])].join('.'), issue?.message];
  return refuse('net.unreadable', {
    fault: cleanText(parts.filter(Boolean).join(': '), MAX_FAULT_LENGTH),
  });
}
