import { WebSocket } from 'ws';
import type { ZodError, ZodType } from 'zod';
import { requestSchema, type ClientMessage } from '@shared/protocol/client-messages';
import { message, told, type Message } from '@shared/i18n';
import { refuse, type Refusal } from '@shared/outcome';
import { type FarewellCause, HEARTBEAT_MS, type ServerMessage, SILENCE_MS } from '@shared/protocol';
import type { RoomMessage } from '@shared/classroom/protocol';
import { cleanText } from '@shared/text';
import type { Clock } from '@main/runtime/clock';
import type { Joinable } from '@main/table/ports';
import { LIMITS, Throttle } from './limits';

const NORMAL_CLOSURE = 1000;
const MESSAGE_TOO_BIG = 1009;
const MAX_FAULT_LENGTH = 200;

/** The host's end of a WebSocket, which says why before it closes. */
export class TableSocket extends WebSocket {
  /** The farewell has been said, and whatever the client still sends is ignored. */
  dismissed = false;

  get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  say(said: ServerMessage): void {
    this.sayJson(JSON.stringify(said));
  }

  refuse(id: string | null, why: Message): void {
    this.say({ type: 'result', id, ok: false, ...told(why) });
  }

  sayJson(json: string): void {
    if (this.bufferedAmount > LIMITS.unsentBytes) this.dismiss('limit', message('net.tooSlow'));
    else if (this.isOpen) this.send(json);
  }

  dismiss(cause: FarewellCause, why: Message): void {
    this.sayFarewell(cause, why);
    this.close(NORMAL_CLOSURE);
  }

  /** ws calls this itself, with no other warning, as soon as a frame's header is over the limit. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG)
      this.sayFarewell('limit', message('net.tooLong', { kilobytes: LIMITS.messageBytes / 1024 }));
    super.close(code, data);
  }

  private sayFarewell(cause: FarewellCause, why: Message): void {
    this.dismissed = true;
    const farewell: ServerMessage = { type: 'farewell', cause, ...told(why) };
    if (this.isOpen) this.send(JSON.stringify(farewell));
  }
}

export type AnyMessage = ClientMessage | RoomMessage;

/** The way in to a table or a room. */
export type Entrance<Said = ClientMessage> = Pick<Joinable<Said>, 'connect'>;

interface Connection<Said> {
  socket: TableSocket;
  address: string;
  table: Entrance<Said>;
  /** All that may be said there. */
  schema: ZodType<Said>;
  clock: Clock;
}

/** Carries messages between one socket and the table, within the limits, until the socket closes. */
export function carryMessages<Said extends AnyMessage>({
  socket,
  address,
  table,
  schema,
  clock,
}: Connection<Said>): void {
  const session = table.connect({
    address,
    send: (json) => socket.sayJson(json),
    dismiss: (cause, why) => socket.dismiss(cause, why),
  });

  function deliver(text: string): void {
    if (socket.dismissed) return;
    const reading = readMessage(text, schema);
    if (!reading.ok) return socket.refuse(reading.id, reading.why);
    const received = reading.value;
    try {
      session.receive(received);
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

  socket.on('message', (data) => {
    if (!throttle.add(() => deliver(data.toString())))
      socket.dismiss('limit', message('net.tooFast'));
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
function keepHeartbeat(socket: TableSocket, clock: Clock): void {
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

const withIdSchema = requestSchema.pick({ id: true });

/** A refusal carries the request's id, if it had one, so that its sender stops waiting. */
export type Reading<Said> = { ok: true; value: Said } | (Refusal & { id: string | null });

export function readMessage<Said>(text: string, schema: ZodType<Said>): Reading<Said> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { ...refuse('net.notJson'), id: null };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { ok: true, value: parsed.data };
  const id = withIdSchema.safeParse(json).data?.id ?? null;
  return { ...refuse('net.unreadable', { fault: firstFault(parsed.error) }), id };
}

function firstFault({ issues: [issue] }: ZodError): string {
  const parts = [issue?.path.join('.'), issue?.message];
  return cleanText(parts.filter(Boolean).join(': '), MAX_FAULT_LENGTH);
}
