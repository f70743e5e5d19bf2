import { isDeepStrictEqual } from 'node:util';
import type { Discovery } from '@shared/discovery';
import type { Venue } from '../table/ports';
import { onlyAddress, type Endpoint } from './listen';
import { followAdapters, type MdnsLink } from './mdns';
import { recordsFor } from './records';

/** Wi-Fi loses multicast packets, so news is told twice. */
const REPEAT_MS = 400;

/** Lists a table by mDNS on each adapter that it listens on, and keeps the listing current. */
export function advertise({ venue, port, listen }: Endpoint & { venue: Venue }): {
  /** Each adapter that was tried, with what went wrong on it. */
  adapters(): Discovery['adapters'];
  stop(): Promise<void>;
} {
  const only = onlyAddress(listen);
  let summary = venue.summary();
  const repeat = setTimeout(() => links.current().forEach(publish), REPEAT_MS);

  function publish(link: MdnsLink): void {
    link.publish(recordsFor(summary, link.adapter.address, port));
  }

  function announce(link: MdnsLink): void {
    publish(link);
    repeat.refresh();
  }

  const links = followAdapters(({ address }) => only === null || address === only, announce);
  const unsubscribe = venue.onChange(() => {
    const latest = venue.summary();
    if (isDeepStrictEqual(latest, summary)) return;
    summary = latest;
    links.current().forEach(announce);
  });

  return {
    adapters: () =>
      links
        .current()
        .map(({ adapter: { name, address }, problem }) => ({ name, address, problem })),
    stop() {
      unsubscribe();
      clearTimeout(repeat);
      return links.stop();
    },
  };
}
