import type { ClientMessage, Request } from '@shared/protocol/client-messages';
import { heard, type Message } from '@shared/i18n';
import { type Outcome, refuseWith, succeed } from '@shared/outcome';
import { type ServerMessage, SILENCE_MS, SOCKET_PATH } from '@shared/protocol';
import type { RoomMessage, RoomRequest } from '@shared/classroom/protocol';

/** One socket to a host. Nothing is reported after it has been hung up or lost. */
export interface Line {
  send(message: ClientMessage | RoomMessage): void;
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

type AnyRequest = Request | RoomRequest;
export type AnyAction = AnyRequest['action'];

interface Waiting {
  request: AnyRequest;
  settle(outcome: Outcome<unknown>): void;
}

/** Requests that the host has not answered yet, oldest first. */
export class Requests {
  // Ids must not repeat after a reload, and plain HTTP has no crypto.randomUUID.
  private readonly prefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly waiting = new Map<string, Waiting>();
  private made = 0;

  add(action: AnyAction, settle: Waiting['settle']): AnyRequest {
    const request = { type: 'request', id: `${this.prefix}-${++this.made}`, action } as AnyRequest;
    this.waiting.set(request.id, { request, settle });
    return request;
  }

  unanswered(): AnyRequest[] {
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

/** Pressing again before the answer comes, as anybody does on slow Wi-Fi, is the same press. */
export function oncePerPress<Done>(send: (action: Done) => Promise<Outcome>): typeof send {
  let latest: { json: string; outcome: Promise<Outcome> } | null = null;
  return (action) => {
    const json = JSON.stringify(action);
    if (latest?.json === json) return latest.outcome;
    const outcome: Promise<Outcome> = send(action).finally(() => {
      if (latest?.outcome === outcome) latest = null;
    });
    latest = { json, outcome };
    return outcome;
  };
}
