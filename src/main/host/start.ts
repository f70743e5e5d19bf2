import { type Outcome, succeed } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import type { HostMode } from '@shared/protocol/bridge';
import type { RandomState } from '@main/engine/random';
import type { Lexicon } from '@main/lexicon/types';
import { watchInviteUrls } from '@main/net/adapters';
import { advertise } from '@main/net/advertise';
import { type Entrances, startServer } from '@main/net/server';
import type { Clock } from '@main/runtime/clock';
import type { Hostable } from '@main/runtime/ports';
import { backUpIfChanged } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { savePort } from '@main/storage/hosted';
import { takeLock } from '@main/storage/locks';
import { takeNotices } from '@main/storage/notices';
import type { NetworkChecker } from '@main/table/ports';

export interface HostOptions {
  dataDir: string;
  database: Database;
  /** The built page, which browsers are served. */
  pageDir: string;
  lexicon: Lexicon;
  /** Left out: the saved port or the default, or else the next free one. */
  port?: number;
  /** Left out: every adapter. */
  listen?: string;
  mdns: boolean;
  clock?: Clock;
  /** The randomness for each new game. */
  newRandom?: () => RandomState;
}

/** A table or a room that is being served. */
export interface Host<View = unknown> {
  hosted: Hostable<View>;
  mode: HostMode;
  /** As `host:port`, for a window on this computer. */
  localAddress: string;
  /** With `save`, whatever is unfinished can be resumed, and its guests are asked to wait. */
  close(options: { save: boolean }): Promise<void>;
}

/** A table or a room, before it is on the network. */
export interface Opened<View> {
  hosted: Hostable<View>;
  mode: HostMode;
  savedPort?: number | null;
  entrances: Entrances;
  /** Puts a new one into the database, and takes any out of it. */
  add?(): void;
  remove(): void;
  /** Starts whatever else it needs. Returns the function that stops that. */
  served?(checkNetwork: NetworkChecker): () => void;
}

const LOOPBACK = '127.0.0.1';

/** The one start-up, for a table or a room, in the app or the command. `open` runs under the lock. */
export async function start<View>(
  options: HostOptions,
  lockName: string | null,
  open: () => Outcome<Opened<View>>,
): Promise<Outcome<Host<View>>> {
  const unlock =
    lockName === null ? succeed(() => undefined) : takeLock(options.database, lockName);
  if (!unlock.ok) return unlock;
  let host: Outcome<Host<View>> | undefined;
  try {
    const opened = options.database.read(open);
    return (host = opened.ok ? await serve(options, opened.value, unlock.value) : opened);
  } finally {
    if (!host?.ok) unlock.value();
  }
}

async function serve<View>(
  options: HostOptions,
  opened: Opened<View>,
  unlock: () => void,
): Promise<Outcome<Host<View>>> {
  const { database, pageDir } = options;
  const { hosted, mode } = opened;
  const { clock } = hosted;
  const isPublic = mode === 'lan';
  const listen = isPublic ? options.listen : LOOPBACK;
  const server = await startServer({
    ...opened.entrances,
    port: isPublic ? (options.port ?? opened.savedPort ?? DEFAULT_PORT) : 0,
    orNextFree: options.port === undefined,
    listen,
    pageDir,
    clock,
    shareCommit: (work) => database.shareCommit(work),
  });
  if (!server.ok) return server;
  const { port, localAddress, check, close: closeServer } = server.value;

  const saved = database.write(() => {
    opened.add?.();
    return succeed(savePort(database, hosted.summary().tableId, port));
  });
  // On a full disk a saved game still opens, paused, and says why.
  if (!saved.ok && opened.add) {
    await closeServer();
    return saved;
  }
  hosted.open(takeNotices(database));

  const listing =
    isPublic && options.mdns ? advertise({ table: hosted, port, listen, clock }) : null;
  const stops = [
    opened.served?.((asker) => ({ ...check(asker), mdns: listing?.adapters() ?? null })),
    isPublic ? watchInviteUrls({ port, listen }, (urls) => hosted.setInviteUrls(urls)) : undefined,
    listing?.stop,
  ];

  async function close({ save }: { save: boolean }): Promise<void> {
    // A match whose end is waiting to be committed may yet prove unfinished.
    database.commit();
    const isResumable = save && mode !== 'tutorial' && hosted.isUnfinished();
    const stopping = stops.map((stop) => stop?.());
    hosted.close({ save: isResumable });
    // One that cannot be deleted is only offered again.
    if (!isResumable) database.write(() => succeed(opened.remove()));
    backUpIfChanged(database);
    unlock();
    await Promise.all([...stopping, closeServer()]);
  }
  let closing: Promise<void> | undefined;

  return succeed({ hosted, mode, localAddress, close: (how) => (closing ??= close(how)) });
}
