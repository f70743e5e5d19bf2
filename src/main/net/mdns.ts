import type { EventEmitter } from 'node:events';
import { Bonjour, type ServiceConfig } from 'bonjour-service';
import { watchAdapters, type Adapter } from './adapters';
import { MOST_PER_PACKET, SERVICE_TYPE, type DnsPacket, type DnsRecord } from './records';

type Sent = (error?: Error | null) => void;

/**
 * The layer under bonjour-service's `publish` and `find`, which its types hide. Those two list
 * every adapter's address on each, cannot change a TXT record, and never forget a crashed host.
 */
interface Responder {
  register(records: DnsRecord[]): void;
  unregister(records: DnsRecord[]): void;
  mdns: EventEmitter & {
    query(name: string, type: 'PTR', sent: Sent): void;
    respond(records: DnsRecord[], sent: Sent): void;
  };
}

/** Multicast DNS on one adapter. Left to itself, bonjour-service uses only the default route. */
export class MdnsLink {
  /** Why the last attempt to use the adapter failed. */
  problem: string | null = null;
  private readonly bonjour: Bonjour;
  private readonly responder: Responder;
  private records: DnsRecord[] = [];

  constructor(readonly adapter: Adapter) {
    // With `interface` alone, the socket receives nothing.
    const options = { interface: adapter.address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
    this.bonjour = new Bonjour(options, this.noteOutcome);
    this.responder = (this.bonjour as unknown as { server: Responder }).server;
    this.responder.mdns.on('error', this.noteOutcome);
    // Each question gets a packet of its own in answer.
    this.responder.mdns.prependListener('query', ({ questions }: { questions: unknown[] }) =>
      questions.splice(MOST_PER_PACKET),
    );
  }

  onResponse(listener: (packet: DnsPacket, from: { address: string }) => void): void {
    this.responder.mdns.on('response', listener);
  }

  askForTables(): void {
    this.responder.mdns.query(SERVICE_TYPE, 'PTR', this.noteOutcome);
  }

  /** Announces these records, and answers with them from now on. */
  publish(records: DnsRecord[]): void {
    this.responder.unregister(this.records);
    this.records = records;
    this.responder.register(records);
    this.responder.mdns.respond(records, this.noteOutcome);
  }

  /** Withdraws what was published, then closes the socket. */
  async close(): Promise<void> {
    this.responder.unregister(this.records);
    const goodbyes = this.records.map((record) => ({ ...record, ttl: 0 }));
    if (goodbyes.length > 0)
      await new Promise((sent) => this.responder.mdns.respond(goodbyes, sent));
    await new Promise((closed) => this.bonjour.destroy(closed));
  }

  private readonly noteOutcome: Sent = (error) => {
    this.problem = error ? explain(error) : null;
  };
}

function explain(error: NodeJS.ErrnoException): string {
  if (error.syscall === 'bind') return 'Another program is keeping UDP port 5353 to itself.';
  return `This computer would not send to the network (${error.code}). A firewall, a VPN or a missing Local Network permission can do that.`;
}

export interface Links {
  /** Likeliest adapter first. */
  current(): MdnsLink[];
  stop(): Promise<void>;
}

/** Keeps a link on each wanted adapter, as adapters come and go. */
export function followAdapters(
  wanted: (adapter: Adapter) => boolean,
  onOpen: (link: MdnsLink) => void,
): Links {
  let links: MdnsLink[] = [];
  const stopWatching = watchAdapters((adapters) => {
    const before = links;
    links = adapters.filter(wanted).map((adapter) => {
      const isSame = ({ adapter: { name, address } }: MdnsLink): boolean =>
        name === adapter.name && address === adapter.address;
      return before.find(isSame) ?? new MdnsLink(adapter);
    });
    for (const link of before) if (!links.includes(link)) void link.close();
    for (const link of links) if (!before.includes(link)) onOpen(link);
  });

  return {
    current: () => links,
    async stop() {
      stopWatching();
      await Promise.all(links.splice(0).map((link) => link.close()));
    },
  };
}
