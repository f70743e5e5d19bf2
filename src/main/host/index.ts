import { itemAt } from '@shared/lists';
import { type Outcome, succeed } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { seatBots } from '@main/bots/driver';
import { advertise } from '@main/net/advertise';
import { watchInviteUrls } from '@main/net/invite';
import { startServer } from '@main/net/server';
import { onDisk } from '@main/storage/disk-errors';
import { systemClock } from '@main/table/clock';
import { unguessableRandom } from '@main/table/secrets';
import { Table } from '@main/table/table';
import { guestLessons, lessonRandom } from './lessons';
import { openTable } from './opening';
import type { Host, HostOptions } from './types';

const LOOPBACK = '127.0.0.1';

/** Opens a table and puts it on the network: the same for the desktop app and the command. */
export async function startHost(options: HostOptions): Promise<Outcome<Host>> {
  const opening = openTable(options);
  if (!opening.ok) return opening;
  const { mode, state, entries, journal, library, damage } = opening.value;
  const { pageDir } = options;
  const isPublic = mode === 'lan';
  const listen = isPublic ? options.listen : LOOPBACK;
  const newRandom =
    mode === 'lesson' ? lessonRandom(state.rules.game) : (options.newRandom ?? unguessableRandom);
  let port = isPublic ? (options.port ?? entries.at(-1)?.port ?? DEFAULT_PORT) : 0;

  const table = new Table({
    state,
    entries,
    library,
    clock: options.clock ?? systemClock,
    newRandom,
    journal: {
      append: (entry) => journal?.append({ ...entry, mode, port }),
      restart: (entry) => journal?.restart({ ...entry, mode, port }),
    },
  });
  const { clock } = table;
  const closeJournal = (keep: boolean): void => {
    // A journal that cannot be deleted is only offered again.
    if (!keep) onDisk('delete the saved game', () => succeed(journal?.remove()));
    journal?.close();
  };

  const orNextFree = options.port === undefined;
  const endpoint = { port, orNextFree, listen };
  const lesson = guestLessons(options);
  const server = await startServer({ ...endpoint, table: table, lesson, pageDir, clock });
  if (!server.ok) {
    closeJournal(entries.length > 0);
    return server;
  }
  const { localAddress, check, close: closeServer } = server.value;
  port = server.value.port;
  table.open(damage);

  const stops: (() => unknown)[] = [seatBots({ table, clock, random: newRandom() })];
  if (isPublic) stops.push(watchInviteUrls({ port, listen }, (urls) => table.setInviteUrls(urls)));
  const listing =
    isPublic && options.mdns ? advertise({ table: table, port, listen, clock }) : null;
  if (listing) stops.push(listing.stop);
  table.checkNetwork = (asker) => ({ ...check(asker), mdns: listing?.adapters() ?? null });

  async function close({ save }: { save: boolean }): Promise<void> {
    const keep = save && journal !== null && table.view().phase === 'playing';
    const stopping = stops.map((stop) => stop());
    table.close({ save: keep });
    closeJournal(keep || table.hasUnfiledGames());
    await Promise.all([...stopping, closeServer()]);
  }
  let closing: Promise<void> | undefined;

  return succeed({
    mode,
    localAddress,
    hostToken: itemAt(state.members, 0).token,
    view: () => table.view(),
    onChange: (listener) => table.onChange(listener),
    troubles: () => table.troubles(),
    fail: (error) => void table.fail(error),
    pause: (cause) => table.pause(cause),
    wordListsChanged: () => table.wordListsChanged(),
    close: (how) => (closing ??= close(how)),
  });
}
