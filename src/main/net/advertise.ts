import { isDeepStrictEqual } from 'node:util';
import type { Advertised } from '@shared/protocol/network-check';
import type { Clock } from '@main/runtime/clock';
import type { Hostable } from '@main/runtime/ports';
import { onlyAddress, type Endpoint } from './listen';
import { followAdapters, type MdnsLink } from './mdns';
import { recordsFor } from './records';
import { Responder } from './responder';

interface Advertisement extends Endpoint {
  table: Pick<Hostable, 'summary' | 'onChange'>;
  clock: Clock;
}

/** Lists a table by mDNS on each adapter that it listens on, and keeps the listing current. */
export function advertise({ table, port, listen, clock }: Advertisement): {
  /** Each adapter that was tried, with what went wrong on it. */
  adapters(): Advertised[];
  stop(): Promise<void>;
} {
  const only = onlyAddress(listen);
  const responders = new WeakMap<MdnsLink, Responder>();
  let summary = table.summary();

  function announce(link: MdnsLink): void {
    responders.get(link)?.publish(recordsFor(summary, link.adapter.address, port));
  }

  const links = followAdapters(clock, {
    wanted: ({ address }) => only === null || address === only,
    opened(link) {
      responders.set(link, new Responder(link, clock));
      announce(link);
    },
    woke: announce,
    closing: (link) => responders.get(link)?.withdraw(),
  });
  const unsubscribe = table.onChange(() => {
    const latest = table.summary();
    if (isDeepStrictEqual(latest, summary)) return;
    summary = latest;
    links.current().forEach(announce);
  });

  return {
    adapters: () => links.problems(),
    stop() {
      unsubscribe();
      return links.stop();
    },
  };
}
