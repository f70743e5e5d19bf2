import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/machine.js';
import { killProcess, LOOPBACK_FLAGS } from './desktop-app';

export interface ServeOptions {
  /** Left out: a new, empty folder. */
  dataDir?: string;
  /** Left out: any free one. */
  port?: number;
  name?: string;
  /** The program and arguments that stand for `wordtable serve`. Left out: this checkout's. */
  command?: string[];
}

export interface ServedTable {
  guestUrl: string;
  hostUrl: string;
  port: number;
  dataDir: string;
  /** As `kill -9` does. */
  kill(): Promise<void>;
}

const BUILT_COMMAND = [process.execPath, join(ROOT, 'out/main/cli.js'), 'serve'];

/** Runs `wordtable serve` on loopback, until it has printed the host's link. */
export function startServing(options: ServeOptions & { dataDir: string }): Promise<ServedTable> {
  const { dataDir, port = 0, name = 'Kitchen table', command = BUILT_COMMAND } = options;
  const [program, ...args] = command;
  const flags = [...LOOPBACK_FLAGS, '--port', String(port), '--data-dir', dataDir, '--name', name];
  const child = spawn(program!, [...args, ...flags]);
  return new Promise((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const [, hostUrl] = /(http:\S+#host=\S+)\s/.exec(output) ?? [];
      if (!hostUrl) return;
      const url = new URL(hostUrl);
      const kill = () => killProcess(child);
      resolve({ guestUrl: `${url.origin}/`, hostUrl, port: Number(url.port), dataDir, kill });
    });
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`The command ended early:\n${output}`)));
  });
}
