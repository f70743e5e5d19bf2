import { isDeepStrictEqual } from 'node:util';
import type { Discovery } from '@shared/protocol';
import { systemClock, type Clock } from '@main/runtime/clock';
import { followAdapters, type MdnsLink } from './mdns';
import { queryForTables, sightingsIn } from './records';
import { TableList } from './table-list';

/** The pause between questions starts at a second, and doubles up to an hour (RFC 6762 §5.2). */
const PAUSE_MS = { least: 1000, most: 3_600_000 };
/** Guests differ in patience by this much, so the first to ask after a table spares the rest. */
const SPREAD_MS = 500;
/** However many packets arrive, the listener hears no more often than this. */
const TICK_MS = 100;

/** Looks for tables on every adapter. Calls back at once, and whenever what it knows changes. */
export function browse(
  listener: (discovery: Discovery) => void,
  clock: Clock = systemClock,
): { stop(): void } {
  const list = new TableList();
  const patience = Math.random() * SPREAD_MS;
  let reported: Discovery | null = null;
  let askedAt = -Infinity;
  let pause = 0;
  let cancelTick: () => void;

  function askAfresh(): void {
    pause = 0;
  }

  function listenOn(link: MdnsLink): void {
    link.onResponse((packet, from) => {
      for (const table of sightingsIn(packet, from.address)) list.note(table, clock.now());
    });
    askAfresh();
  }

  function askIfDue(): void {
    const now = clock.now();
    const waited = now - askedAt;
    if (waited < PAUSE_MS.least) return;
    // A question that the system would not send, as while it asks for permission, does not count.
    if (links.current().every(({ problem }) => problem)) askAfresh();
    if (waited >= pause) pause = pause === 0 ? PAUSE_MS.least : Math.min(2 * waited, PAUSE_MS.most);
    else if (!list.hasOverdue(now - patience)) return;
    askedAt = now;
    for (const link of links.current()) link.ask(queryForTables(list.justHeard(now)));
  }

  function report(): void {
    const adapters = links.current().map(({ adapter }) => adapter);
    const discovery: Discovery = {
      enabled: true,
      tables: list.present(adapters, clock.now()),
      adapters: links.problems(),
    };
    if (isDeepStrictEqual(discovery, reported)) return;
    // A host that was only out of range does not know that it was missed.
    if (reported && discovery.tables.length < reported.tables.length) askAfresh();
    reported = discovery;
    listener(discovery);
  }

  function tick(): void {
    cancelTick = clock.after(TICK_MS, tick);
    askIfDue();
    report();
  }

  const links = followAdapters(clock, { opened: listenOn, woke: askAfresh });
  tick();

  return {
    stop() {
      cancelTick();
      void links.stop();
    },
  };
}
