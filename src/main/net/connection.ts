import type { Clock } from '@main/table/clock';
import type { Joinable } from '@main/table/ports';
import { keepHeartbeat } from './heartbeat';
import { LIMITS } from './limits';
import { readMessage } from './read-message';
import type { TableSocket } from './table-socket';
import { Throttle } from './throttle';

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
