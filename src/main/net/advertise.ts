import { isDeepStrictEqual } from 'node:util';
import type { Discovery } from '@shared/discovery';
import type { Clock } from '../table/clock';
import type { Venue } from '../table/ports';
import { onlyAddress, type Endpoint } from './listen';
import { followAdapters, type MdnsLink } from './mdns';
import { recordsFor } from './records';
import { Responder } from './responder';

interface Advertisement extends Endpoint {
  venue: Pick<Venue, 'summary' | 'onChange'>;
  clock: Clock;
}

/** Lists a table by mDNS on each adapter that it listens on, and keeps the listing current. */
export function advertise({ venue, port, listen, clock }: Advertisement): {
  /** Each adapter that was tried, with what went wrong on it. */
  adapters(): Discovery['adapters'];
  stop(): Promise<void>;
} {
  const only = onlyAddress(listen);
  const responders = new WeakMap<MdnsLink, Responder>();
  let summary = venue.summary();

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
  const unsubscribe = venue.onChange(() => {
    const latest = venue.summary();
    if (isDeepStrictEqual(latest, summary)) return;
    summary = latest;
    links.current().forEach(announce);
  });

  return {
    adapters: links.problems,
    stop() {
      unsubscribe();
      return links.stop();
    },
  };
}
