import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import type { RoomWish, TableWish } from '@main/host';
import { App } from '@main/host/app';
import type { AppOptions, Host } from '@main/host/start';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import type { Outcome } from '@shared/outcome';
import type { Invitation } from '@shared/protocol/door';
import { ROOT } from '../../scripts/lib/machine.js';
import { noteInvitation } from './invitations';
import { testLexicon } from './lexicon';
import { valueOf } from './outcomes';

export type TestHost = Awaited<ReturnType<typeof startTestHost>>;

function onLoopback(seed = 1) {
  const seeds = { random: randomFromSeed(seed) };
  return {
    pageDir: join(ROOT, 'out/renderer'),
    lexicon: testLexicon(),
    port: 0,
    listen: '127.0.0.1',
    mdns: false,
    newRandom: () => randomFromSeed(randomBelow(seeds, 2 ** 30)),
  };
}

/** An app that is on no network until it opens something. */
export function testApp(
  database: Database,
  options: Partial<AppOptions> & { dataDir: string; seed?: number },
) {
  return new App({ ...onLoopback(options.seed), ...options, database });
}

/** A host with its own connection to the data folder, which closing it closes too. */
async function startApp<View extends { invite: Invitation }>(
  options: Parameters<typeof testApp>[1],
  open: (app: App) => Promise<Outcome<Host<View>>>,
) {
  const database = valueOf(openDatabase(options.dataDir));
  const app = testApp(database, options);
  const hostToken = app.token.current();
  async function close(how: { save: boolean }) {
    await app.close(how);
    database.close();
  }
  const opened = await open(app);
  if (!opened.ok) await close({ save: true });
  const host = valueOf(opened);
  const guestUrl = `http://${host.localAddress}`;
  noteInvitation(guestUrl, () => (app.host?.hosted.view() as View | undefined)?.invite.secret);
  return {
    ...host,
    app,
    database,
    guestUrl,
    hostUrl: `${guestUrl}/#host=${hostToken}`,
    hostToken,
    port: Number(new URL(guestUrl).port),
    view: () => host.hosted.view(),
    close,
  };
}

/** A class's real room, in this process, which deals the same every time. */
export function startTestRoom({
  room = 'new',
  ...options
}: Partial<AppOptions> & { dataDir: string; room?: RoomWish }) {
  return startApp(options, (app) => app.openRoom(room));
}

/**
 * The real host, in this process, on loopback. Its games are the same every time.
 * Unless it was given a `dataDir`, `stop` deletes the one that it made.
 */
export async function startTestHost({
  table = { name: 'Test table', mode: 'lan' },
  ...options
}: Partial<AppOptions> & { seed?: number; table?: TableWish } = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'wordtable-host-'));
  const host = await startApp({ ...options, dataDir }, async (app) => {
    // As on the desktop, where a private table is at the usual path.
    if ('mode' in table && table.mode !== 'lan') await app.listenOnLoopback();
    return app.openTable(table);
  });
  return {
    ...host,
    dataDir,
    async stop() {
      await host.close({ save: false });
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** The real API, for a table or a room that a test builds by itself. */
export function testApi(database: Database, clock: AppOptions['clock']) {
  return testApp(database, { dataDir: tmpdir(), clock }).api;
}
