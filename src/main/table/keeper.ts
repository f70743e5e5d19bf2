import { klona } from 'klona/json';
import { type Refusal, refuse } from '@shared/outcome';
import type { LogEntry } from '@shared/views';
import type { Change, Presence, Scene, Surroundings } from './change';
import { type Entry, History } from './history';
import { carryOn } from './match';
import { pauseGame } from './pauses';
import type { Journal } from './ports';
import { phaseOf, type TableState } from './state';
import { elapse, runningTimers } from './timers';

/** While a game runs the keeper wakes this often, so a much longer gap means the computer slept. */
const WATCH_MS = 1000;
const ASLEEP_MS = 10_000;

export type Alteration = (change: Change) => Refusal | undefined;

export interface KeeperOptions extends Surroundings {
  state: TableState;
  /** What the journal already holds. */
  entries: readonly Entry[];
  journal: Journal<Entry>;
  presence: Presence;
  /** Called when the table has changed, with the state that it had and the log's new entries. */
  announce(before: TableState, log: LogEntry[]): void;
}

/** Keeps a table's state and its time. No change is announced until the journal has it. */
export class Keeper {
  readonly history = new History();
  state: TableState;
  private lastLook: { now: number; timeOfDay: number } | null = null;
  private cancelWaking?: () => void;

  constructor(private readonly options: KeeperOptions) {
    this.state = options.state;
    for (const entry of options.entries) this.history.add(entry);
  }

  scene(): Scene {
    const { library, clock, newRandom, presence } = this.options;
    return { state: this.state, library, clock, newRandom, presence };
  }

  /** Makes a change wholly, or refuses it and leaves the table as it was. */
  commit(alter: Alteration, request?: string): Refusal | undefined {
    this.catchUp();
    const before = this.state;
    const change: Change = { ...this.scene(), state: copyOf(before), events: [], turns: [] };
    const refusal = alter(change);
    if (refusal) return refusal;
    carryOn(change);

    const entry = this.entryFor(change, request);
    const failure = this.save(entry);
    this.watch();
    this.options.announce(before, failure ? [] : entry.log);
    return failure;
  }

  stop(): void {
    this.cancelWaking?.();
    this.lastLook = null;
  }

  private entryFor({ state, events, turns }: Change, request?: string): Entry {
    const last = this.history.continues(state) ? (this.history.log.at(-1)?.n ?? 0) : 0;
    const log = events.map((event, index) => ({ ...event, n: last + index + 1 }));
    return { state, log, turns, request };
  }

  private save(entry: Entry): Refusal | undefined {
    const { journal } = this.options;
    try {
      if (this.history.continues(entry.state)) journal.append(entry);
      else journal.restart(entry);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      const { match } = this.state;
      if (match && !match.end) match.pause = { cause: 'storage', message };
      return refuse(message);
    }
    this.state = entry.state;
    this.history.add(entry);
  }

  /** Charges the running timers for the time since the last look, unless it was spent asleep. */
  private catchUp(): void {
    if (!this.lastLook) return;
    const { now, timeOfDay } = this.lastLook;
    this.lastLook = this.look();
    const passed = this.lastLook.now - now;
    // On some systems the monotonic clock sleeps too, and only the time of day shows the gap.
    if (Math.max(passed, this.lastLook.timeOfDay - timeOfDay) > ASLEEP_MS) {
      this.commit((change) => pauseGame(change, 'sleep'));
    } else {
      elapse(this.scene(), passed);
    }
  }

  private look(): { now: number; timeOfDay: number } {
    const { clock } = this.options;
    return { now: clock.now(), timeOfDay: clock.timeOfDay() };
  }

  private watch(): void {
    this.stop();
    if (phaseOf(this.state) !== 'playing' || this.state.match?.pause) return;
    this.lastLook = this.look();
    const ticking = runningTimers(this.scene()).filter(({ msLeft }) => msLeft > 0);
    const wait = Math.min(WATCH_MS, ...ticking.map(({ msLeft }) => Math.ceil(msLeft)));
    this.cancelWaking = this.options.clock.after(wait, () => {
      this.catchUp();
      if (ticking.some(({ msLeft }) => msLeft === 0)) this.commit(() => undefined);
      else this.watch();
    });
  }
}

/** The engine never alters its own state, so the copy can share it. */
function copyOf({ match, ...rest }: TableState): TableState {
  return {
    ...klona(rest),
    match: match && { ...klona({ ...match, cards: null }), cards: match.cards },
  };
}
