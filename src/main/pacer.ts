import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Cuts long work into short slices, because the same process may be running a game. */
export class Pacer {
  private sliceStart = performance.now();

  /** Asking is much cheaper than awaiting. */
  get needsRest(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.sliceStart = performance.now();
  }
}
