import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { end, readHostLink, spawnServe, type HostLink } from '../support/served';

const PROBE = ['--expose-gc', '--import', new URL('memory-probe.js', import.meta.url).href];

/** The real `wordtable serve`, started again on the same folder whenever it is killed. */
export class HostProcess {
  /** Settles once the latest process is listening. */
  link: Promise<HostLink>;
  kills = 0;
  /** How long the latest process took to start. */
  startUpMs = 0;
  private child!: ChildProcess;

  constructor(
    readonly dataDir: string,
    private readonly hosts: { isClass: boolean; seed: number },
  ) {
    this.link = this.start();
  }

  /** With `againAfterMs`, the next process is killed too, while it is reading the saved game. */
  async crash(againAfterMs?: number) {
    const restart = async () => {
      await this.kill();
      if (againAfterMs !== undefined) {
        this.child = this.spawn();
        await wait(againAfterMs);
        await this.kill();
      }
      return this.start();
    };
    await (this.link = restart());
  }

  async bytesInUse(): Promise<number> {
    this.child.send('measure');
    return (await once(this.child, 'message'))[0];
  }

  async stop() {
    await this.link.catch(() => undefined);
    await end(this.child);
  }

  private async kill() {
    if (this.child.exitCode !== null) throw new Error('The host ended by itself.');
    this.kills++;
    await end(this.child);
  }

  /** Each process has a seed of its own, or every game after a kill would be the same. */
  private spawn() {
    const { isClass, seed } = this.hosts;
    return spawnServe(this.dataDir, PROBE, { isClass, seed: seed + this.kills });
  }

  private async start() {
    const began = performance.now();
    this.child = this.spawn();
    this.child.stderr!.pipe(process.stderr, { end: false });
    const link = await readHostLink(this.child);
    this.startUpMs = performance.now() - began;
    return link;
  }
}
