import type { EventEmitter } from 'node:events';
import { Bonjour, type ServiceConfig } from 'bonjour-service';
import type { Discovery } from '@shared/protocol';
import { message, type Message } from '@shared/i18n';
import type { Clock } from '@main/runtime/clock';
import { watchAdapters, type Adapter } from './adapters';
import type { DnsPacket, DnsQuery } from './records';

export const MDNS_PORT = 5353;
/** We look at the time of day this often. A gap of several looks means that the computer slept. */
const LOOK_MS = 2000;
const SLEPT_MS = 3 * LOOK_MS;

export interface Sender {
  address: string;
  port: number;
}

type Sent = (error?: Error | null) => void;

/**
 * The socket under bonjour-service's `publish` and `find`, which its types hide. Those two list
 * every adapter's address on each, cannot change a TXT record, never forget a crashed host, and
 * answer every question at once. The version is pinned, and `mdns.test.ts` runs through this layer.
 */
interface MdnsSocket extends EventEmitter {
  query(query: DnsQuery, sent: Sent): void;
  respond(packet: DnsPacket, sentOrTo: Sent | Sender): void;
}

/** Multicast DNS on one adapter. Left to itself, bonjour-service uses only the default route. */
export class MdnsLink {
  /** Why the last attempt to use the adapter failed. */
  problem: Message | null = null;
  private readonly bonjour: Bonjour;
  private readonly socket: MdnsSocket;

  constructor(readonly adapter: Adapter) {
    // With `interface` alone, the socket receives nothing.
    const options = { interface: adapter.address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
    this.bonjour = new Bonjour(options, this.noteOutcome);
    this.socket = (this.bonjour as unknown as { server: { mdns: MdnsSocket } }).server.mdns;
    this.socket.on('error', this.noteOutcome);
  }

  onQuery(listener: (query: DnsQuery, from: Sender) => void): void {
    this.socket.on('query', listener);
  }

  /** What comes from any other port is not mDNS (RFC 6762 §6). */
  onResponse(listener: (packet: DnsPacket, from: Sender) => void): void {
    this.socket.on('response', (packet: DnsPacket, from: Sender) => {
      if (from.port === MDNS_PORT) listener(packet, from);
    });
  }

  ask(query: DnsQuery): void {
    this.socket.query(query, this.noteOutcome);
  }

  async multicast(packet: DnsPacket): Promise<void> {
    this.noteOutcome(await new Promise((sent) => this.socket.respond(packet, sent)));
  }

  reply(to: Sender, packet: DnsPacket & DnsQuery): void {
    this.socket.respond(packet, to);
  }

  async close(): Promise<void> {
    await new Promise((closed) => this.bonjour.destroy(closed));
  }

  private readonly noteOutcome: Sent = (error) => {
    this.problem = error ? explain(error) : null;
  };
}

function explain(error: NodeJS.ErrnoException): Message {
  if (error.syscall === 'bind') return message('net.mdnsPortTaken');
  return message('net.cannotSend', { error: String(error.code) });
}

export interface Links {
  /** Likeliest adapter first. */
  current(): MdnsLink[];
  problems(): Discovery['adapters'];
  stop(): Promise<void>;
}

interface LinkUser {
  /** Left out: every adapter. */
  wanted?(adapter: Adapter): boolean;
  opened(link: MdnsLink): void;
  /** The computer has slept, so it has heard nothing and others have forgotten it. */
  woke(link: MdnsLink): void;
  /** The last chance to send. */
  closing?(link: MdnsLink): Promise<void> | undefined;
}

/** Keeps a link on each wanted adapter, as adapters come and go. */
export function followAdapters(
  clock: Clock,
  { wanted = () => true, opened, woke, closing }: LinkUser,
): Links {
  let links: MdnsLink[] = [];
  let cancelLook: () => void;

  async function close(link: MdnsLink): Promise<void> {
    await closing?.(link);
    await link.close();
  }

  function watchForSleep(): void {
    const lookedAt = clock.timeOfDay();
    cancelLook = clock.after(LOOK_MS, () => {
      watchForSleep();
      if (clock.timeOfDay() - lookedAt > SLEPT_MS) links.forEach(woke);
    });
  }

  watchForSleep();
  const stopWatching = watchAdapters((adapters) => {
    const before = links;
    links = adapters.filter(wanted).map((adapter) => {
      const isSame = ({ adapter: { name, address } }: MdnsLink): boolean =>
        name === adapter.name && address === adapter.address;
      return before.find(isSame) ?? new MdnsLink(adapter);
    });
    for (const link of before) if (!links.includes(link)) void close(link);
    for (const link of links) if (!before.includes(link)) opened(link);
  });

  return {
    current: () => links,
    problems: () =>
      links.map(({ adapter: { name, address }, problem }) => ({ name, address, problem })),
    async stop() {
      stopWatching();
      cancelLook();
      await Promise.all(links.splice(0).map(close));
    },
  };
}
