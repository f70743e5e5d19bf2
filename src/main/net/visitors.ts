import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Approach, Bar, DeviceKind, NetworkCheck } from '@shared/protocol/network-check';
import type { Clock } from '@main/runtime/clock';
import type { Entrance } from '@main/runtime/ports';
import { readAdapters } from './adapters';
import { LIMITS } from './limits';
import { onlyAddress, type Endpoint } from './listen';
import { isLocalHost } from './page';

const PAGE_PATH = /^\/(index\.html)?(\?|$)/;
/** An iPhone also says "Mac OS X", so the order matters. A newer iPad says only that it is a Mac. */
const DEVICES: [DeviceKind, RegExp][] = [
  ['iphone', /iPhone/],
  ['ipad', /iPad/],
  ['android', /Android/],
  ['chromebook', /CrOS/],
  ['mac', /Macintosh/],
  ['windows', /Windows/],
];
/** A socket that opens shows that these are over. */
const BARS_TO_A_SOCKET: Bar[] = ['host-name', 'origin', 'limit'];

interface Trace {
  device: DeviceKind;
  approach: Approach;
  at: number;
}

/** An IPv4 client has one address, whichever kind of socket it reached. */
export function addressOf(connection: Socket): string {
  return connection.remoteAddress?.replace(/^::ffff:/, '') ?? '';
}

/** A computer that calls one of its own addresses does so from that address, or from loopback. */
function isFromThisComputer(connection: Socket): boolean {
  const { remoteAddress, localAddress } = connection;
  return remoteAddress === localAddress || addressOf(connection) === '127.0.0.1';
}

/** How far each other device has got towards the table, for a host whose guests cannot connect. */
export class Visitors {
  /** By address, oldest first. */
  private readonly traces = new Map<string, Trace>();
  /** The sockets that are at the table now. */
  private readonly admitted = new Set<{ address: string }>();

  constructor(private readonly clock: Clock) {}

  noteRequest(request: IncomingMessage): void {
    if (request.method !== 'GET' || !PAGE_PATH.test(request.url ?? '')) return;
    if (isLocalHost(request.headers.host)) this.note(request, { stage: 'page' });
    else this.noteRefusal(request, 'host-name');
  }

  noteRefusal(request: IncomingMessage, cause: Bar): void {
    this.note(request, { stage: 'refused', cause });
  }

  /** Notes a socket, and gives it a way in that notes what becomes of it. */
  follow(request: IncomingMessage, entrance: Entrance): Entrance {
    if (isFromThisComputer(request.socket)) return entrance;
    const socket = { address: addressOf(request.socket) };
    const device = deviceOf(request);
    const note = (approach: Approach): void => this.keep(socket.address, device, approach);

    // The join page looks in every few seconds, which must not hide why it was refused.
    const before = this.traces.get(socket.address)?.approach ?? { stage: 'page' };
    const wasBarred = before.stage === 'refused' && BARS_TO_A_SOCKET.includes(before.cause);
    if (before.stage === 'page' || wasBarred) note({ stage: 'socket' });

    return {
      connect: (peer) => {
        const session = entrance.connect({
          ...peer,
          dismiss: (cause, why) => {
            this.admitted.delete(socket);
            note(cause === 'left' ? { stage: 'gone' } : { stage: 'refused', cause });
            peer.dismiss(cause, why);
          },
        });
        return {
          get admitted() {
            return session.admitted;
          },
          receive: (message) => {
            session.receive(message);
            if (message.type !== 'hello' || !session.admitted) return;
            this.admitted.add(socket);
            note({ stage: 'joined' });
          },
          end: () => {
            if (this.admitted.delete(socket)) note({ stage: 'gone' });
            session.end();
          },
        };
      },
    };
  }

  /** For the host, whose window is at the address `asker`. */
  check({ port, listen }: Endpoint, asker: string): Omit<NetworkCheck, 'mdns'> {
    const only = onlyAddress(listen);
    const present = new Set([...this.admitted].map(({ address }) => address));
    return {
      system: process.platform,
      program: process.versions.electron ? 'wordtable' : 'node',
      port,
      only,
      adapters: (readAdapters() ?? [])
        .filter(({ address }) => only === null || address === only)
        .map(({ name, address }) => ({ name, address })),
      askedFromAfar: present.has(asker),
      visitors: [...this.traces]
        .filter(([address]) => address !== asker)
        .reverse()
        .map(([address, { device, approach, at }]) => ({
          ...(present.has(address) ? { stage: 'joined' as const } : approach),
          address,
          device,
          msAgo: Math.round(this.clock.now() - at),
        })),
    };
  }

  private note(request: IncomingMessage, approach: Approach): void {
    if (isFromThisComputer(request.socket)) return;
    this.keep(addressOf(request.socket), deviceOf(request), approach);
  }

  private keep(address: string, device: DeviceKind, approach: Approach): void {
    this.traces.delete(address);
    this.traces.set(address, { device, approach, at: this.clock.now() });
    const [oldest = address] = this.traces.keys();
    if (this.traces.size > LIMITS.visitors) this.traces.delete(oldest);
  }
}

function deviceOf({ headers }: IncomingMessage): DeviceKind {
  return DEVICES.find(([, sign]) => sign.test(headers['user-agent'] ?? ''))?.[0] ?? 'other';
}
