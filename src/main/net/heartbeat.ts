import { HEARTBEAT_MS, SILENCE_MS } from '@shared/protocol';
import type { Clock } from '@main/table/clock';
import type { TableSocket } from './table-socket';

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
