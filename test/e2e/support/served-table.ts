import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS } from '../../support/processes';
import { end, readHostLink } from '../../support/served';
import { seedingScript } from './seeding';

export interface ServeOptions {
  /** Left out: a new, empty folder. */
  dataDir?: string;
  /** Left out: any free one. */
  port?: number;
  name?: string;
  /** Its tables' deals, and their bots' choices, are then the same every time. */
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
  options: ServeOptions & { dataDir: string },
): Promise<ServedTable> {
  const { dataDir, port = 0, name = 'Kitchen table', seed } = options;
  const flags = [...LOOPBACK_FLAGS, '--port', String(port), '--data-dir', dataDir, '--name', name];
  const seeding =
    seed === undefined
      ? []
      : ['--import', `data:text/javascript,${encodeURIComponent(seedingScript(seed))}`];
  const child = spawn(process.execPath, [
    ...seeding,
    join(ROOT, 'out/main/cli.js'),
    'serve',
    ...flags,
  ]);
  const { hostUrl, output } = await readHostLink(child);
  const url = new URL(hostUrl);
  const kill = () => end(child);
  return { guestUrl: `${url.origin}/`, hostUrl, port: Number(url.port), dataDir, output, kill };
}
