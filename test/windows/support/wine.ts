import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ROOT } from '../../../scripts/lib/machine.js';

const PATIENCE = { timeout: 240_000, interval: 50 };

/** Wine shows the whole of this computer as the drive Z. */
export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

export interface Running {
  child: ChildProcess;
  /** Waits until it has printed `pattern`; the match’s `input` is all that it has printed. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  ended(): Promise<{ status: number | null; output: string }>;
}

/** A Windows of our own, which shares no file and no process with any other use of Wine. */
export class Wine {
  private readonly prefix = mkdtempSync(join(tmpdir(), 'wordtable-wine-'));
  private started = 0;

  async boot() {
    // Otherwise the server would stop and start again between one program and the next.
    await this.spawn('wineserver', ['--persistent=60']).ended();
    const { status, output } = await this.start(['winecfg', '-v', 'win10']).ended();
    if (status !== 0) throw new Error(`Wine did not start:\n${output}`);
  }

  start(command: string[], env: NodeJS.ProcessEnv = {}) {
    return this.spawn('wine', command, env);
  }

  /** Ends every program in this Windows, and no other. */
  async shutDown() {
    await this.spawn('wineserver', ['--kill']).ended();
    await this.spawn('wineserver', ['--wait']).ended();
    rmSync(this.prefix, { recursive: true, force: true, maxRetries: 5 });
  }

  private spawn(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Running {
    // Node under Wine cannot use a pipe from outside, so the output goes to a file.
    const log = join(this.prefix, `${this.started++}.log`);
    const descriptor = openSync(log, 'a');
    const child = spawn(program, args, {
      cwd: ROOT,
      stdio: ['ignore', descriptor, descriptor],
      env: {
        PATH: process.env.PATH,
        HOME: this.prefix,
        LC_ALL: 'C.UTF-8',
        WINEPREFIX: this.prefix,
        WINEDEBUG: '-all',
        // No offer to download .NET or a browser, and no entries in this computer's menus.
        WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
        ...env,
      },
    });
    closeSync(descriptor);
    const exit = once(child, 'exit');
    const output = () => readFileSync(log, 'utf8');
    const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
    return {
      child,
      async printed(pattern) {
        await vi.waitUntil(() => hasEnded() || pattern.test(output()), PATIENCE);
        const match = pattern.exec(output());
        if (!match) throw new Error(`The program ended early:\n${output()}`);
        return match;
      },
      ended: () => exit.then(() => ({ status: child.exitCode, output: output() })),
    };
  }
}
