import type { Clock } from '@main/runtime/clock';
import { type Context, phaseOf } from './state';
import { elapse, runningTimers } from './timers';

/** While a game runs the ticker wakes this often, so a much longer gap means the computer slept. */
const TICK_MS = 1000;
const ASLEEP_MS = 10_000;

interface TickerOptions {
  clock: Clock;
  context(): Context;
  onTimeUp(): void;
  onSleep(): void;
}

/** Runs a table's timers down. */
export class Ticker {
  private lastTick: { now: number; timeOfDay: number } | null = null;
  private cancel?: () => void;

  constructor(private readonly options: TickerOptions) {}

  /** Charges the running timers for the time since the last tick, unless it was spent asleep. */
  catchUp(): void {
    if (!this.lastTick) return;
    const { now, timeOfDay } = this.lastTick;
    this.lastTick = this.read();
    const passed = this.lastTick.now - now;
    // On some systems the monotonic clock sleeps too, and only the time of day shows the gap.
    const slept = Math.max(passed, this.lastTick.timeOfDay - timeOfDay) > ASLEEP_MS;
    if (slept) this.options.onSleep();
    else elapse(this.options.context(), passed);
  }

  /** Counts from now, if a game is running. */
  restart(): void {
    this.stop();
    const context = this.options.context();
    if (phaseOf(context.state) !== 'playing' || context.state.match?.pause) return;
    this.lastTick = this.read();
    const ticking = runningTimers(context).filter(({ msLeft }) => msLeft > 0);
    const wait = Math.min(TICK_MS, ...ticking.map(({ msLeft }) => Math.ceil(msLeft)));
    this.cancel = this.options.clock.after(wait, () => {
      this.catchUp();
      if (ticking.some(({ msLeft }) => msLeft === 0)) this.options.onTimeUp();
      this.restart();
    });
  }

  stop(): void {
    this.cancel?.();
    this.lastTick = null;
  }

  private read(): { now: number; timeOfDay: number } {
    const { clock } = this.options;
    return { now: clock.now(), timeOfDay: clock.timeOfDay() };
  }
}
