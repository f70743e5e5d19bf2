import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

export interface PacerOptions {
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Stops the work at its next rest, which then throws. */
  signal?: AbortSignal;
}

/** Cuts long work into short slices, because the same process may be running a game. */
export class Pacer {
  private sliceStart = performance.now();
  private share = 0;

  constructor(private readonly options: PacerOptions = {}) {}

  /** Asking is much cheaper than awaiting, which matters a million times over. */
  get needsRest(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async rest(): Promise<void> {
    this.options.onProgress?.(this.share);
    await setImmediate();
    this.options.signal?.throwIfAborted();
    this.sliceStart = performance.now();
  }

  /** Progress never goes back, though the start of a file is read twice. */
  reached(share: number): void {
    this.share = Math.max(this.share, share);
  }
}
