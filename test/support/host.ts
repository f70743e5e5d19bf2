import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import { type HostOptions, startHost } from '@main/host';
import { startRoom } from '@main/host/room';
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

/** A class's real room, in this process, which deals the same every time. */
export async function startTestRoom(options: Pick<HostOptions, 'dataDir' | 'port' | 'listen'>) {
  return valueOf(await startRoom({ room: 'new', ...onLoopback(1), ...options }));
}

/**
 * The real host, in this process, on loopback. With a `seed`, its games are the same every time.
 * Unless it was given a `dataDir`, `stop` deletes the one that it made.
 */
export async function startTestHost({
  seed,
  ...options
}: Partial<HostOptions> & { seed?: number } = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'wordtable-host-'));
  const started = await startHost({
    table: { name: 'Test table', mode: 'lan' },
    ...onLoopback(seed),
    ...options,
    dataDir,
  });
  const host = valueOf(started);
  const guestUrl = `http://${host.localAddress}`;
  return {
    ...host,
    dataDir,
    guestUrl,
    hostUrl: `${guestUrl}/#host=${host.hostToken}`,
    port: Number(new URL(guestUrl).port),
    async stop() {
      await host.close({ save: false });
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
