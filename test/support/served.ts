import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';

/** The built command. */
export const WORDTABLE = [process.execPath, join(ROOT, 'out/main/cli.js')];

export interface HostLink {
  hostUrl: string;
  port: number;
  hostToken: string;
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
      resolve({ hostUrl, hostToken, port: Number(new URL(hostUrl).port), output: () => output });
    });
    child.on('error', reject);
    child.on('close', () => reject(new Error(`The command ended early:\n${output}`)));
  });
}
