import type { ChildProcess } from 'node:child_process';

/** Keeps a table off the network. */
export const LOOPBACK_FLAGS = ['--no-mdns', '--listen', '127.0.0.1'];

/** Waits for a process to print `pattern`; the match’s `input` is all that it has printed. */
export function outputUntil(child: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (text) => {
        output += text;
        const match = pattern.exec(output);
        if (match) resolve(match);
      });
    }
    child.on('error', reject);
    child.on('close', () => reject(new Error(`The program ended early:\n${output}`)));
  });
}
