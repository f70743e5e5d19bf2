import { type Message } from '@shared/i18n';
import { isDeepStrictEqual } from 'node:util';
import { klona } from 'klona/json';
import { type Refusal, refuse } from '@shared/outcome';
import type { LogEntry } from '@shared/protocol/views';
import { keepFair } from './fairness';
import { type Entry, History } from './history';
import { carryOn, haltGame, type Mishap, pauseGame } from './match';
import type { Outbox } from './outbox';
import type { Journal } from './ports';
import { gameRecord } from './scores';
import {
  type Change,
  phaseOf,
  type Presence,
  type Context,
  type Services,
  type TableState,
  type Troubles,
} from './state';
import { elapse, runningTimers } from './timers';

export type { Entry };

/** While a game runs the store wakes this often, so a much longer gap means the computer slept. */
const WATCH_MS = 1000;
const ASLEEP_MS = 10_000;

/** After any of these, a finished game's record is different. */
const RECORDED: LogEntry['type'][] = [
  'game-over',
  'corrected',
  'correction-undone',
  'seat-renamed',
];

/** A refusal for which the host's computer is to blame. Only the host is told the details. */
export interface Failure extends Refusal {
  details: Message;
}

export type Alteration = (change: Change) => Refusal | undefined;

export interface StoreOptions extends Services {
  state: TableState;
  /** What the journal already holds. */
  entries: readonly Entry[];
  journal: Journal<Entry>;
  outbox: Outbox;
  presence: Presence;
  /** Called when the table has changed, with the state that it had and the log's new entries. */
  announce(before: TableState, log: LogEntry[]): void;
}

/** Keeps a table's state and its time. No change is announced until the journal has it. */
export class Store {
  readonly history = new History();
  readonly troubles: Troubles = new Map();
  state: TableState;
  private lastLook: { now: number; timeOfDay: number } | null = null;
  private isUntold = false;
  private cancelWaking?: () => void;

  constructor(private readonly options: StoreOptions) {
    this.state = options.state;
    for (const entry of options.entries) this.history.add(entry);
  }

  context(): Context {
    const { data, clock, newRandom, presence } = this.options;
    return { state: this.state, data, clock, newRandom, presence, troubles: this.troubles };
  }

  /** Makes a change wholly, or refuses it and leaves the table as it was. */
  commit(alter: Alteration, request?: string): Refusal | Failure | undefined {
    this.catchUp();
    const before = this.state;
    const state = copyOf(before);
    const change: Change = { ...this.context(), state, events: [], turns: [], effects: [] };
    const refusal = alter(change);
    if (refusal) return refusal;
    carryOn(change);
    keepFair(change);

    const entry = this.entryFor(change, request);
    const isNews =
      this.history.isEmpty || entry.log.length > 0 || !isDeepStrictEqual(state, before);
    const failure = isNews ? this.save(entry, change) : void this.history.addRequest(request);
    if (failure) return failure;
    for (const effect of change.effects) effect();
    this.watch();
    if (isNews || change.effects.length > 0) this.announce(before, entry.log);
  }

  /** Lets something happen that is not in the state, such as a device coming, and tells everybody. */
  notice(happen: () => void, alter: Alteration = () => undefined): void {
    // The time until now is charged as things stood.
    this.catchUp();
    happen();
    this.isUntold = true;
    this.commit(alter);
    if (this.isUntold) this.announce(this.state, []);
  }

  /** Pauses the game without saving anything, and tells everybody. */
  halt(cause: Mishap, details: Message): Failure {
    this.stop();
    this.troubles.set(cause === 'storage' ? 'journal' : 'fault', details);
    haltGame(this.state, cause);
    this.announce(this.state, []);
    return { ...refuse(`pausedBy.${cause}`), details };
  }

  stop(): void {
    this.cancelWaking?.();
    this.lastLook = null;
  }

  private announce(before: TableState, log: LogEntry[]): void {
    this.isUntold = false;
    this.options.announce(before, log);
  }

  private entryFor(change: Change, request?: string): Entry {
    const { state, events, turns } = change;
    const last = this.history.continues(state) ? (this.history.log.at(-1)?.n ?? 0) : 0;
    const log = events.map((event, index) => ({ ...event, n: last + index + 1 }));
    const isRecorded =
      events.some(({ type }) => RECORDED.includes(type)) ||
      state.showsHints !== this.state.showsHints;
    const record = isRecorded ? gameRecord(change, [...this.history.turns, ...turns]) : null;
    return { state, log, turns, request, unfiled: record?.turns.length ? [record] : undefined };
  }

  private save(entry: Entry, { erases }: Change): Failure | undefined {
    const { journal, outbox } = this.options;
    const restarts = erases || this.history.restartsAt(entry.state);
    const line = restarts ? this.history.asFirstLine(entry) : entry;
    const saved = restarts ? journal.restart(line) : journal.append(line);
    if (!saved.ok) return this.halt('storage', saved.why);
    const before = this.state;
    const takeBack = this.history.addForNow(line);
    this.state = line.state;
    outbox.wrote(() => {
      this.state = before;
      takeBack();
    });
    this.troubles.delete('journal');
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
      elapse(this.context(), passed);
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
    const ticking = runningTimers(this.context()).filter(({ msLeft }) => msLeft > 0);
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
