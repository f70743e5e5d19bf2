import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import {
  type Host,
  type RoomHostOptions,
  startRoom,
  startTable,
  type TableHostOptions,
} from '@main/host';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { ROOT } from '../../scripts/lib/machine.js';
import { testLexicon } from './lexicon';
import { valueOf } from './outcomes';

export type TestHost = Awaited<ReturnType<typeof startTestHost>>;

function onLoopback(seed?: number) {
  const seeds = { random: randomFromSeed(seed ?? 0) };
  return {
    pageDir: join(ROOT, 'out/renderer'),
    lexicon: testLexicon(),
    port: 0,
    listen: '127.0.0.1',
    mdns: false,
    newRandom: seed === undefined ? undefined : () => randomFromSeed(randomBelow(seeds, 2 ** 30)),
  };
}

/** A host with its own connection to the data folder, which closing it closes too. */
function withDatabase<View>(host: Host<View>, database: Database) {
  const { hosted } = host;
  const guestUrl = `http://${host.localAddress}`;
  return {
    ...host,
    database,
    guestUrl,
    hostUrl: `${guestUrl}/#host=${hosted.hostToken}`,
    hostToken: hosted.hostToken,
    port: Number(new URL(guestUrl).port),
    view: () => hosted.view(),
    async close(how: { save: boolean }) {
      await host.close(how);
      database.close();
    },
  };
}

/** A class's real room, in this process, which deals the same every time. */
export async function startTestRoom(options: Partial<RoomHostOptions> & { dataDir: string }) {
  const database = valueOf(openDatabase(options.dataDir));
  const host = await startRoom({ room: 'new', ...onLoopback(1), database, ...options });
  if (!host.ok) database.close();
  return withDatabase(valueOf(host), database);
}

/**
 * The real host, in this process, on loopback. With a `seed`, its games are the same every time.
 * Unless it was given a `dataDir`, `stop` deletes the one that it made.
 */
export async function startTestHost({
  seed,
  ...options
}: Partial<TableHostOptions> & { seed?: number } = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'wordtable-host-'));
  const database = valueOf(openDatabase(dataDir));
  const started = await startTable({
    table: { name: 'Test table', mode: 'lan' },
    ...onLoopback(seed),
    ...options,
    dataDir,
    database,
  });
  if (!started.ok) database.close();
  const host = withDatabase(valueOf(started), database);
  return {
    ...host,
    dataDir,
    async stop() {
      await host.close({ save: false });
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
