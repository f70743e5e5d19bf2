import { isDeepStrictEqual } from 'node:util';
import type { Discovery } from '@shared/discovery';
import { followAdapters, type MdnsLink } from './mdns';
import { sightingsIn } from './records';
import { ASK_EVERY_MS, TableList } from './table-list';

/** Wi-Fi loses multicast packets, so the first question on an adapter is soon asked again. */
const ASK_AGAIN_MS = 300;
/** However many packets arrive, the listener hears no more often than this. */
const REPORT_EVERY_MS = 100;

/** Looks for tables on every adapter. Calls back at once, and whenever what it knows changes. */
export function browse(listener: (discovery: Discovery) => void): { stop(): void } {
  const list = new TableList();
  let reported: Discovery | null = null;

  const ask = (): void => links.current().forEach((link) => link.askForTables());
  const askingAgain = setTimeout(ask, ASK_AGAIN_MS);
  const asking = setInterval(ask, ASK_EVERY_MS);
  const reporting = setInterval(report, REPORT_EVERY_MS);

  function listenOn(link: MdnsLink): void {
    link.onResponse((packet, from) => {
      for (const table of sightingsIn(packet, from.address)) list.note(table, performance.now());
    });
    link.askForTables();
    askingAgain.refresh();
  }

  function report(): void {
    const current = links.current();
    const adapters = current.map(({ adapter }) => adapter);
    const discovery: Discovery = {
      enabled: true,
      tables: list.present(adapters, performance.now()),
      adapters: current.map(({ adapter: { name, address }, problem }) => ({
        name,
        address,
        problem,
      })),
    };
    if (isDeepStrictEqual(discovery, reported)) return;
    reported = discovery;
    listener(discovery);
  }

  const links = followAdapters(() => true, listenOn);
  report();

  return {
    stop() {
      clearTimeout(askingAgain);
      clearInterval(asking);
      clearInterval(reporting);
      void links.stop();
    },
  };
}
