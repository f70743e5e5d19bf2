import type { BotLevel } from '@shared/bot-levels';
import { LEVELS } from '@main/engine/bot-levels';
import type { RandomState } from '@main/engine/random';
import { botFor } from '@main/games';
import type { Clock } from '@main/table/clock';
import type { BotTable } from '@main/table/ports';
import { answersTo, type Cue, cueFor, pauseBefore } from './answers';

interface DriverOptions {
  table: BotTable;
  clock: Clock;
  random: RandomState;
}

/** A cue that a seat is pausing over, or has decided to let go by. */
interface Task {
  key: string;
  cancel(): void;
}

/** How long to wait when the table needs an answer, yet has refused every one. */
const RETRY_MS = 5000;

/** Plays every seat that is given to a bot, from now on. Returns the function that stops it. */
export function seatBots({ table, clock, random }: DriverOptions): () => void {
  const source = { random };
  const tasks = new Map<number, Task>();

  function drop(seat: number): void {
    tasks.get(seat)?.cancel();
    tasks.delete(seat);
  }

  function schedule(seat: number, level: BotLevel, cue: Cue, ms: number): void {
    const cancel = clock.after(ms, () => answer(seat, level, cue));
    tasks.set(seat, { key: `${level} ${cue.key}`, cancel });
  }

  function answer(seat: number, level: BotLevel, cue: Cue): void {
    const task = tasks.get(seat);
    const { learned } = botFor(table.view().rules.game);
    const mind = { level: LEVELS[level], values: learned, random: source.random };
    const actions = answersTo(cue, seat, table, mind);
    source.random = mind.random;

    // Acting changes the table, which may replace or cancel this task.
    const isCurrent = (): boolean => tasks.get(seat) === task;
    const accepted = actions.some((action) => isCurrent() && table.actAsBot(action).ok);
    if (!isCurrent()) return;
    if (accepted) {
      // The same cue may deserve another answer: a second swap, or "ready" after the first.
      drop(seat);
      review();
    } else if (cue.kind !== 'off-turn') {
      schedule(seat, level, cue, RETRY_MS);
    }
  }

  /** Gives each bot the task that the table now has for it, and no other. */
  function review(): void {
    const { phase, seats, match } = table.view();
    const playing = phase === 'playing' ? match : null;
    for (const seat of new Set([...tasks.keys(), ...seats.keys()])) {
      const level = seats[seat]?.bot;
      const cue = level && playing && cueFor(seat, playing);
      if (cue && tasks.get(seat)?.key === `${level} ${cue.key}`) continue;
      drop(seat);
      if (cue) schedule(seat, level, cue, pauseBefore(cue, source));
    }
  }

  const unsubscribe = table.onChange(review);
  review();
  return () => {
    unsubscribe();
    for (const seat of tasks.keys()) drop(seat);
  };
}
