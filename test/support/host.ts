import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import { type HostOptions, startHost } from '@main/host';
import { ROOT } from '../../scripts/lib/machine.js';
import { testLexicon } from './lexicon';
import { valueOf } from './outcomes';

export type TestHost = Awaited<ReturnType<typeof startTestHost>>;

/**
 * The real host, in this process, on loopback. With a `seed`, its games are the same every time.
 * Unless it was given a `dataDir`, `stop` deletes the one that it made.
 */
export async function startTestHost({
  seed,
  ...options
}: Partial<HostOptions> & { seed?: number } = {}) {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'wordtable-host-'));
  const seeds = { random: randomFromSeed(seed ?? 0) };
  const started = await startHost({
    table: { name: 'Test table', mode: 'lan' },
    pageDir: join(ROOT, 'out/renderer'),
    lexicon: testLexicon(),
    port: 0,
    listen: '127.0.0.1',
    mdns: false,
    newRandom: seed === undefined ? undefined : () => randomFromSeed(randomBelow(seeds, 2 ** 30)),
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
