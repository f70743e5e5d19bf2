import type { Clock } from '@main/runtime/clock';

/** A clock that moves only when told to. */
export class FakeClock implements Clock {
  private time = 0;
  private timers = new Set<{ due: number; callback: () => void }>();

  /** How many timers are set. */
  get waiting() {
    return this.timers.size;
  }

  now() {
    return this.time;
  }

  timeOfDay() {
    return Date.UTC(2030, 0, 1) + this.time;
  }

  after(ms: number, callback: () => void) {
    const timer = { due: this.time + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Lets time pass, firing each timer at its moment. */
  advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.callback();
    }
    this.time = end;
  }

  /** Lets time pass with no timer firing, as on a sleeping computer. */
  jump(ms: number) {
    this.time += ms;
  }
}
