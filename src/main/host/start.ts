import type { OpenTable } from '@shared/api/host-socket';
import { type Outcome, succeed } from '@shared/outcome';
import { SOCKET_PATH, tablePath } from '@shared/protocol';
import type { HostMode } from '@shared/protocol/bridge';
import type { RandomState } from '@main/engine/random';
import type { Lexicon } from '@main/lexicon/types';
import { watchInviteUrls } from '@main/net/adapters';
import { advertise } from '@main/net/advertise';
import type { Entrances, TableServer } from '@main/net/server';
import type { Clock } from '@main/runtime/clock';
import type { Api, Hostable } from '@main/runtime/ports';
import { backUpIfChanged } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { savePort } from '@main/storage/hosted';
import { takeLock } from '@main/storage/locks';
import { takeNotices } from '@main/storage/notices';
import type { NetworkChecker } from '@main/table/ports';

export interface AppOptions {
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
  /** Only the desktop's page can open a socket to another host. */
  looksNearby?: boolean;
  /** Left out: `MAX_PUPILS`. The limits on sockets follow it. */
  mostPupils?: number;
  clock?: Clock;
  /** The randomness for each new game. */
  newRandom?: () => RandomState;
}

export interface HostOptions extends AppOptions {
  api: Api;
  serverFor(opened: Opened<unknown>): Promise<Outcome<TableServer>>;
}

/** A table or a room that is being served. */
export interface Host<View = unknown> {
  hosted: Hostable<View>;
  mode: HostMode;
  entrances: Entrances;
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
  /** Starts whatever else it needs. Returns the function that stops that, if any. */
  served?(checkNetwork: NetworkChecker): (() => void) | undefined;
}

export function asOpenTable({ hosted, mode, localAddress: address }: Host): OpenTable {
  const { tableId, name: tableName, room: isClass = false } = hosted.summary();
  const path = mode === 'lan' ? SOCKET_PATH : tablePath(tableId);
  return { tableId, tableName, mode, isClass, path, address };
}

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
  const { database, listen } = options;
  const { hosted, mode } = opened;
  const { clock } = hosted;
  const isPublic = mode === 'lan';
  const { tableId } = hosted.summary();
  const entrances = { ...opened.entrances, privateId: isPublic ? undefined : tableId };
  const server = await options.serverFor(opened);
  if (!server.ok) return server;
  const { port, localAddress, check } = server.value;

  const saved = database.write(() => {
    opened.add?.();
    return succeed(savePort(database, tableId, port));
  });
  // On a full disk a saved game still opens, paused, and says why.
  if (!saved.ok && opened.add) return saved;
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
    await Promise.all(stopping);
  }
  let closing: Promise<void> | undefined;

  return succeed({
    hosted,
    mode,
    entrances,
    localAddress,
    close: (how) => (closing ??= close(how)),
  });
}
