import type { ClientMessage } from '@shared/client-messages';
import { SILENCE_MS, SOCKET_PATH, type ServerMessage } from '@shared/protocol';

/** One socket to a host. Nothing is reported after it has been hung up or lost. */
export interface Line {
  send(message: ClientMessage): void;
  hangUp(): void;
}

export interface LineListener {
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
