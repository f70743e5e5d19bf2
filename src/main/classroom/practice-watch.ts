import type { Clock } from '@main/runtime/clock';
import { isPractising, msToNextCharge } from './practice';
import type { RoomState } from './state';

/** Longer than a slow child takes over one word. */
export const IDLE_AFTER_MS = 90_000;

interface WatchOptions {
  clock: Clock;
  /** Answers are gathered for this long before the progress is sent. */
  gatherMs: number;
  /** Saves the time that has run. */
  charge(): void;
  sendProgress(): void;
}

/** Keeps time in a class's practice: when to save what is left, to show progress, and who is idle. */
export class PracticeWatch {
  /** When each pupil last answered. */
  private readonly since = new Map<string, number>();
  private cancelProgress?: () => void;
  private cancelCharge?: () => void;
  private cancelIdleWatch?: () => void;

  constructor(private readonly options: WatchOptions) {}

  /** After each change. Everybody starts afresh with a sitting, and after "Eyes on me". */
  follow(state: RoomState): void {
    const { clock, charge } = this.options;
    const practising = isPractising(state) && !state.paused ? state.attendance : [];
    const pupilIds = new Set(practising.map(({ pupilId }) => pupilId));
    for (const id of this.since.keys()) if (!pupilIds.has(id)) this.since.delete(id);
    for (const id of pupilIds) if (!this.since.has(id)) this.since.set(id, clock.now());

    this.cancelCharge?.();
    const ms = msToNextCharge(state);
    if (ms !== null) this.cancelCharge = clock.after(ms, charge);
    this.watchForIdle();
  }

  /** To ask for a word is no sign of work. */
  noteCall(pupilId: string, { isAnswer }: { isAnswer: boolean }): void {
    const { clock, gatherMs } = this.options;
    if (isAnswer && this.since.has(pupilId)) this.since.set(pupilId, clock.now());
    this.cancelProgress ??= clock.after(gatherMs, () => this.showProgress());
  }

  isIdle(pupilId: string, now: number): boolean {
    return now - (this.since.get(pupilId) ?? now) >= IDLE_AFTER_MS;
  }

  stop(): void {
    this.cancelProgress?.();
    this.cancelCharge?.();
    this.cancelIdleWatch?.();
  }

  /** Wakes when one more pupil will be idle. */
  private watchForIdle(): void {
    const { clock } = this.options;
    this.cancelIdleWatch?.();
    const now = clock.now();
    const waits = [...this.since.values()].map((since) => since + IDLE_AFTER_MS - now);
    const toCome = waits.filter((ms) => ms > 0);
    if (toCome.length === 0) return;
    this.cancelIdleWatch = clock.after(Math.min(...toCome), () => this.showProgress());
  }

  private showProgress(): void {
    this.cancelProgress?.();
    this.cancelProgress = undefined;
    this.watchForIdle();
    this.options.sendProgress();
  }
}
