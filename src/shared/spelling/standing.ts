import { markOf, wasTried } from '@shared/languages/marks';
import type { Attempt } from '@shared/languages/spelling';
import { dayNumber } from '@shared/dates';
import { itemAt } from '@shared/lists';
import { type Stage, STAGES } from './practice';

/** A go, with the date on the host's calendar. */
export interface DatedAttempt extends Attempt {
  day: string;
}

/** How well somebody knows a word. A word that they have never tried has none. */
export interface Standing {
  /** Each day on which it is right first time adds one, and a miss takes it back to 1 or 0. */
  level: number;
  /** The last day on which it was tried. */
  day: string;
  /** That day's misses. */
  misses: number;
  /** That day's goes that were right first time, since any miss. */
  run: number;
}

/** A day at each stage. */
const SECURE_LEVEL = STAGES.length;
/** In days, by level. */
const RESTS = [1, 1, 1, 7, 14, 30, 60];

/** From one person's goes at one word, oldest first. */
export function standingAfter(goes: readonly DatedAttempt[]): Standing | undefined {
  return goes.filter(wasTried).reduce(movedBy, undefined);
}

function movedBy(before: Standing | undefined, go: DatedAttempt): Standing {
  const { day } = go;
  const { level, misses, run } =
    before?.day === day ? before : { level: before?.level ?? 0, misses: 0, run: 0 };
  if (markOf(go) !== 'first-time') {
    return { day, level: level > 1 ? 1 : 0, misses: misses + 1, run: 0 };
  }
  // To spell a word that was seen a minute ago shows little.
  const isDaysFirst = misses + run === 0;
  return { day, level: isDaysFirst ? level + 1 : level, misses, run: run + 1 };
}

export function isSecure({ level }: Standing): boolean {
  return level >= SECURE_LEVEL;
}

/** Whether the latest go is the one that made it secure. */
export function isJustSecure({ level, run }: Standing): boolean {
  return level === SECURE_LEVEL && run === 1;
}

/** As a `dayNumber`. */
export function dueDay({ level, day }: Standing): number {
  return Number(dayNumber(day)) + itemAt(RESTS, Math.min(level, RESTS.length - 1));
}

export function isDue(standing: Standing, today: string): boolean {
  // A day that is yet to come was under a clock that was set wrong.
  return standing.day > today || Number(dayNumber(today)) >= dueDay(standing);
}

/** For its next go. */
export function stageOf(standing: Standing | undefined, today: string): Stage {
  if (!standing) return 'own';
  const { level, day, misses, run } = standing;
  // The cards get harder with each right go. Without a miss, the day's first is in the level.
  const steps = day === today ? level + run - (misses === 0 ? 1 : 0) : level;
  return itemAt(STAGES, Math.min(steps, STAGES.length - 1));
}
