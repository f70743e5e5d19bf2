import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS } from '../../support/processes';
import { end, readHostLink } from '../../support/served';

export interface ServeOptions {
  /** Left out: a new, empty folder. */
  dataDir?: string;
  /** Left out: any free one. */
  port?: number;
  name?: string;
}

export interface ServedTable {
  guestUrl: string;
  hostUrl: string;
  port: number;
  dataDir: string;
  /** As `kill -9` does. */
  kill(): Promise<void>;
}

/** Runs `wordtable serve` on loopback, until it has printed the host's link. */
export async function startServing(
  options: ServeOptions & { dataDir: string },
): Promise<ServedTable> {
  const { dataDir, port = 0, name = 'Kitchen table' } = options;
  const flags = [...LOOPBACK_FLAGS, '--port', String(port), '--data-dir', dataDir, '--name', name];
  const child = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), 'serve', ...flags]);
  const { hostUrl } = await readHostLink(child);
  const url = new URL(hostUrl);
  const kill = () => end(child);
  return { guestUrl: `${url.origin}/`, hostUrl, port: Number(url.port), dataDir, kill };
}
