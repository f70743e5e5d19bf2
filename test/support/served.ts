import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';
import { noteInvitation } from './invitations';
import { LOOPBACK_FLAGS } from './processes';
import { seedingFlags } from './seeding';

const CLI = join(ROOT, 'out/main/cli.js');

/** The built command. */
export const WORDTABLE = [process.execPath, CLI];

/** The same, for a host that deals. */
export const SEEDED_WORDTABLE = [process.execPath, ...seedingFlags(), CLI];

export interface HostLink {
  hostUrl: string;
  port: number;
  hostToken: string;
  /** The last invitation that it printed. */
  secret(): string | undefined;
  /** All that the command has printed so far. */
  output(): string;
}

/** Waits until a running `wordtable serve` has printed the host's link. */
export function readHostLink(child: ChildProcess) {
  return new Promise<HostLink>((resolve, reject) => {
    let output = '';
    child.stderr!.on('data', (text) => (output += text));
    child.stdout!.on('data', (text) => {
      output += text;
      const [, hostUrl, hostToken] = /(http:\S+#host=(\S+))\s/.exec(output) ?? [];
      if (!hostUrl || !hostToken) return;
      const port = Number(new URL(hostUrl).port);
      const secret = () => [...output.matchAll(/#code=(\S+)/g)].at(-1)?.[1];
      noteInvitation(port, secret);
      resolve({ hostUrl, hostToken, port, secret, output: () => output });
    });
    child.on('error', reject);
    child.on('close', () => reject(new Error(`The command ended early:\n${output}`)));
  });
}

/** Starts `wordtable serve` on loopback. `nodeFlags` may load a module that talks to the parent. */
export function spawnServe(
  dataDir: string,
  nodeFlags: string[] = [],
  { isClass = false, env = process.env, seed = 1 } = {},
) {
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', dataDir];
  if (isClass) flags.push('--class');
  return spawn(process.execPath, [...seedingFlags(seed), ...nodeFlags, CLI, 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env,
  });
}

/** Signals a process, as `kill -9` does unless told otherwise, and waits until it has gone. */
export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}
