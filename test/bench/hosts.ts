import type { ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';
import { end } from '../support/served';

/** Starts a host on a path of its own. */
export type Starter = (spawn: (dataDir: string) => ChildProcess) => [ChildProcess, string];

/** Afterwards, every host that `work` started is ended, and the folder is deleted. */
export async function withHosts<Result>(work: (start: Starter, folder: string) => Promise<Result>) {
  // Not the system's temporary folder, which may be in memory, where a sync costs nothing.
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'bench-'));
  const children: ChildProcess[] = [];
  const start: Starter = (spawn) => {
    const dataDir = join(folder, `${children.length}`);
    children.push(spawn(dataDir));
    return [children.at(-1)!, dataDir];
  };
  try {
    return await work(start, folder);
  } finally {
    await Promise.all(children.map((child) => end(child)));
    rmSync(folder, { recursive: true });
  }
}
