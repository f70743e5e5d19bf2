import type { Clock } from '@main/table/clock';
import { LIMITS } from './limits';

const MS_PER_MESSAGE = 1000 / LIMITS.messagesPerSecond;

/** Runs one client's jobs in order: at once while its burst lasts, then at the steady rate. */
export class Throttle {
  private readonly waiting: (() => void)[] = [];
  private allowance: number = LIMITS.burstMessages;
  private countedAt: number;
  private cancelWait: (() => void) | null = null;

  constructor(private readonly clock: Clock) {
    this.countedAt = clock.now();
  }

  /** False if too many jobs are waiting already. */
  add(job: () => void): boolean {
    if (this.waiting.length >= LIMITS.waitingMessages) return false;
    this.waiting.push(job);
    if (!this.cancelWait) this.drain();
    return true;
  }

  stop(): void {
    this.cancelWait?.();
    this.waiting.length = 0;
  }

  private drain(): void {
    const now = this.clock.now();
    const earned = (now - this.countedAt) / MS_PER_MESSAGE;
    this.allowance = Math.min(LIMITS.burstMessages, this.allowance + earned);
    this.countedAt = now;
    while (this.allowance >= 1 && this.waiting.length > 0) {
      this.allowance--;
      this.waiting.shift()?.();
    }
    this.cancelWait =
      this.waiting.length > 0 ? this.clock.after(MS_PER_MESSAGE, () => this.drain()) : null;
  }
}
