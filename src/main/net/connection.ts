import { WebSocket } from 'ws';
import type { ZodError } from 'zod';
import { clientMessageSchema, requestSchema, type ClientMessage } from '@shared/client-messages';
import type { Refusal } from '@shared/outcome';
import { type FarewellCause, HEARTBEAT_MS, type ServerMessage, SILENCE_MS } from '@shared/protocol';
import { cleanText } from '@shared/text';
import type { Clock } from '@main/table/clock';
import type { Joinable } from '@main/table/ports';
import { LIMITS, Throttle } from './limits';

const NORMAL_CLOSURE = 1000;
const MESSAGE_TOO_BIG = 1009;

const TOO_SLOW = 'This device fell too far behind the table. Check its connection and join again.';
const TOO_LONG = `That message was too long. The most is ${LIMITS.messageBytes / 1024} KB.`;

/** The host's end of a WebSocket, which says why before it closes. */
export class TableSocket extends WebSocket {
  /** The farewell has been said, and whatever the client still sends is ignored. */
  dismissed = false;

  get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  say(message: ServerMessage): void {
    this.sayJson(JSON.stringify(message));
  }

  sayJson(json: string): void {
    if (this.bufferedAmount > LIMITS.unsentBytes) this.dismiss('limit', TOO_SLOW);
    else if (this.isOpen) this.send(json);
  }

  dismiss(cause: FarewellCause, reason: string): void {
    this.sayFarewell(cause, reason);
    this.close(NORMAL_CLOSURE);
  }

  /** ws calls this itself, with no other warning, as soon as a frame's header is over the limit. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG) this.sayFarewell('limit', TOO_LONG);
    super.close(code, data);
  }

  private sayFarewell(cause: FarewellCause, reason: string): void {
    this.dismissed = true;
    const farewell: ServerMessage = { type: 'farewell', cause, reason };
    if (this.isOpen) this.send(JSON.stringify(farewell));
  }
}

const TOO_FAST = 'This device sent too many messages at once. Wait a moment and join again.';
const NO_HELLO = `This device did not say hello within ${LIMITS.helloMs / 1000} seconds. Join again.`;
const HOST_FAULT = 'Something went wrong on the host’s computer. Try again.';

/** The way in to a table. */
export type Entrance = Pick<Joinable, 'connect'>;

interface Arrival {
  socket: TableSocket;
  address: string;
  table: Entrance;
  clock: Clock;
}

/** Carries messages between one socket and the table, within the limits, until the socket closes. */
export function attend({ socket, address, table, clock }: Arrival): void {
  const session = table.connect({
    address,
    send: (json) => socket.sayJson(json),
    dismiss: (cause, reason) => socket.dismiss(cause, reason),
  });

  function deliver(text: string): void {
    if (socket.dismissed) return;
    const reading = readMessage(text);
    if (!reading.ok) return socket.say({ type: 'result', ...reading });
    const message = reading.value;
    try {
      session.receive(message);
    } catch (error) {
      // A fault that one message finds must not end everybody's game.
      console.error(error);
      const id = message.type === 'request' ? message.id : null;
      socket.say({ type: 'result', id, ok: false, reason: HOST_FAULT });
    }
  }

  const throttle = new Throttle(clock);
  const cancelHelloWait = clock.after(LIMITS.helloMs, () => {
    if (!session.admitted) socket.dismiss('limit', NO_HELLO);
  });
  keepHeartbeat(socket, clock);

  socket.on('message', (data) => {
    if (!throttle.add(() => deliver(data.toString()))) socket.dismiss('limit', TOO_FAST);
  });
  socket.once('close', () => {
    throttle.stop();
    cancelHelloWait();
    session.end();
  });
}

/**
 * Keeps a socket alive, and cuts it when the other end falls silent. Silence is counted in beats
 * that the client had a chance to answer, so a host that stalls or sleeps blames nobody.
 */
export function keepHeartbeat(socket: TableSocket, clock: Clock): void {
  let silentBeats = 0;
  let cancel = clock.after(HEARTBEAT_MS, beat);

  function beat(): void {
    silentBeats++;
    if (silentBeats * HEARTBEAT_MS >= SILENCE_MS) return socket.terminate();
    socket.say({ type: 'heartbeat' });
    socket.ping();
    setImmediate(() => {
      if (socket.isOpen) cancel = clock.after(HEARTBEAT_MS, beat);
    });
  }

  function heard(): void {
    silentBeats = 0;
  }

  socket.on('pong', heard).on('message', heard);
  socket.once('close', () => cancel());
}

const MAX_FAULT_LENGTH = 200;
const withIdSchema = requestSchema.pick({ id: true });

/** A refusal carries the request's id, if it had one, so that its sender stops waiting. */
export type Reading = { ok: true; value: ClientMessage } | (Refusal & { id: string | null });

export function readMessage(text: string): Reading {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable(null, 'it is not JSON');
  }
  const message = clientMessageSchema.safeParse(json);
  if (message.success) return { ok: true, value: message.data };
  return unreadable(withIdSchema.safeParse(json).data?.id ?? null, firstFault(message.error));
}

function unreadable(id: string | null, fault: string): Reading {
  return { ok: false, id, reason: `The table could not read that message (${fault}).` };
}

function firstFault({ issues: [issue] }: ZodError): string {
  const parts = [issue?.path.join('.'), issue?.message];
  return cleanText(parts.filter(Boolean).join(': '), MAX_FAULT_LENGTH);
}
