import type { HostParts } from '@shared/api/host-socket';
import type { ClientMessage } from '@shared/protocol/client-messages';
import { type RoomParts, type ServerMessage, SILENCE_MS, SOCKET_PATH } from '@shared/protocol';
import type { View } from '@shared/protocol/views';
import type { AnyRequest } from './requests';

/** What a table, a room, or the host's own socket shows. */
export type Parts = View | RoomParts | HostParts;
export type HostMessage = ServerMessage<Parts>;

/** One socket to a host. Nothing is reported after it has been closed or lost. */
export interface Socket {
  send(message: ClientMessage | AnyRequest): void;
  close(): void;
}

interface SocketListener {
  onMessage(message: HostMessage): void;
  /** The socket failed, closed or fell silent. */
  onLost(): void;
}

function readMessage(data: unknown): HostMessage | null {
  try {
    const message = JSON.parse(String(data)) as HostMessage;
    return typeof message.type === 'string' ? message : null;
  } catch {
    return null;
  }
}

/** Null for an address that the browser will not even try. */
function tryWebSocket(url: string): WebSocket | null {
  try {
    return new WebSocket(url);
  } catch {
    return null;
  }
}

export function openSocket(address: string, listener: SocketListener, path = SOCKET_PATH): Socket {
  const socket = tryWebSocket(`ws://${address}${path}`);
  let watchdog = setTimeout(lose, socket ? SILENCE_MS : 0);

  function close(): void {
    clearTimeout(watchdog);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose(): void {
    close();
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
  return { send: (message) => socket?.send(JSON.stringify(message)), close };
}
