import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS } from '../../support/processes';
import { seedingFlags } from '../../support/seeding';
import { end, readHostLink } from '../../support/served';

export interface ServeOptions {
  /** Left out: a new, empty folder. */
  dataDir?: string;
  /** Left out: any free one. */
  port?: number;
  name?: string;
  /** Fixes the deals and the bots' choices. Left out: the test's next seed. */
  seed?: number;
}

export interface ServedTable {
  guestUrl: string;
  hostUrl: string;
  port: number;
  dataDir: string;
  /** All that it has printed so far. */
  output(): string;
  /** As `kill -9` does. */
  kill(): Promise<void>;
}

/** Runs `wordtable serve` on loopback, until it has printed the host's link. */
export async function startServing(
  options: ServeOptions & { dataDir: string; seed: number },
): Promise<ServedTable> {
  const { dataDir, port = 0, name = 'Kitchen table', seed } = options;
  const flags = [...LOOPBACK_FLAGS, '--port', String(port), '--data-dir', dataDir, '--name', name];
  const child = spawn(process.execPath, [
    ...seedingFlags(seed),
    join(ROOT, 'out/main/cli.js'),
    'serve',
    ...flags,
  ]);
  const { hostUrl, output } = await readHostLink(child);
  const url = new URL(hostUrl);
  const kill = () => end(child);
  return { guestUrl: `${url.origin}/`, hostUrl, port: Number(url.port), dataDir, output, kill };
}
