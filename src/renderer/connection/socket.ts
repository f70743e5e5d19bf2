import type { HostParts } from '@shared/api/host-socket';
import type { ClientMessage } from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import {
  PROTOCOL_VERSION,
  type RoomParts,
  type SealGreeting,
  type ServerMessage,
  SILENCE_MS,
  SOCKET_PATH,
} from '@shared/protocol';
import type { ClientSeal } from '@shared/protocol/client-seal';
import { isLoopback, type SealOffer } from '@shared/protocol/seal';
import type { View } from '@shared/protocol/views';
import type { AnyRequest } from './requests';

/** What a table, a room, or the host's own socket shows. */
export type Parts = View | RoomParts | HostParts;
export type Incoming = ServerMessage<Parts>;

/** One socket to a host. Nothing is reported after it has been closed or lost. */
export interface Socket {
  send(message: ClientMessage | AnyRequest): void;
  close(): void;
}

interface SocketListener {
  /** `sealedTo` is the key that the host has shown to be its own. A plain socket has none. */
  onMessage(message: Incoming, sealedTo?: string): void;
  /** The socket failed, closed or fell silent. */
  onLost(): void;
}

function readMessage(json: string): Incoming | SealGreeting | null {
  try {
    const received = JSON.parse(json) as Incoming;
    return typeof received.type === 'string' ? received : null;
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

function otherVersion(protocol: number): Incoming {
  const advice = protocol > PROTOCOL_VERSION ? 'connection.newerHost' : 'connection.olderHost';
  return { type: 'farewell', cause: 'protocol', why: message(advice) };
}

export function openSocket(address: string, listener: SocketListener, path = SOCKET_PATH): Socket {
  const socket = tryWebSocket(`ws://${address}${path}`);
  let watchdog = setTimeout(lose, socket ? SILENCE_MS : 0);
  let isClosed = false;
  let sealed: { key: string; seal: ClientSeal } | undefined;
  /** Sealing is asynchronous, and each direction must keep its order up to the close. */
  let incoming: Promise<unknown> | undefined;
  let outgoing: Promise<unknown> | undefined;

  function close(): void {
    isClosed = true;
    clearTimeout(watchdog);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    if (outgoing) void outgoing.then(() => socket.close());
    else socket.close();
  }

  function lose(): void {
    if (isClosed) return;
    close();
    listener.onLost();
  }

  function dismiss(farewell: Incoming): void {
    close();
    listener.onMessage(farewell);
  }

  async function takeOffer(offer: SealOffer): Promise<void> {
    const { sealTo } = await import('@shared/protocol/client-seal');
    sealed = { key: offer.key, seal: await sealTo(offer) };
    if (!isClosed) socket?.send(sealed.seal.handshake);
  }

  function receive(json: string): void {
    if (isClosed) return;
    const received = readMessage(json);
    if (!received) return lose();
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE_MS);
    if (received.type === 'greeting' && received.protocol !== PROTOCOL_VERSION) {
      return dismiss(otherVersion(received.protocol));
    }
    if ('seal' in received) {
      if (sealed) return lose();
      incoming = takeOffer(received.seal).catch(lose);
    } else if (sealed) {
      const hostId = sealed.key;
      listener.onMessage(received.type === 'greeting' ? { ...received, hostId } : received, hostId);
    } else if (isLoopback(address)) {
      listener.onMessage(received);
    } else {
      // Somebody may have taken the seal off on the way.
      dismiss({ type: 'farewell', cause: 'wrong-table', why: message('connection.unsealed') });
    }
  }

  function send(sent: ClientMessage | AnyRequest): void {
    const json = JSON.stringify(sent);
    if (isClosed) return;
    if (!sealed) return socket?.send(json);
    outgoing = Promise.all([sealed.seal.seal(json), outgoing]).then(([frame]) =>
      socket?.send(frame),
    );
  }

  if (socket) {
    socket.binaryType = 'arraybuffer';
    socket.onclose = () => (incoming ? void incoming.then(lose) : lose());
    // An error says nothing of its cause, and a close always follows it.
    socket.onerror = () => undefined;
    socket.onmessage = ({ data }) => {
      if (!incoming) return receive(String(data));
      if (typeof data === 'string') return lose();
      const opened = incoming.then(() => sealed?.seal.open(new Uint8Array(data)));
      // Apart from the queue, which a fault in a listener must not stop.
      void opened.then((json = '') => receive(json), lose);
      incoming = opened.catch(() => undefined);
    };
  }
  return { send, close };
}
