import { dayNumber } from '@shared/dates';

/** The dates whose puzzle was solved on the day, each with the clock's minutes east of UTC then. */
export type StreakDays = Record<string, number>;

export const MINUTES_IN_A_DAY = 24 * 60;
const SUMMER_TIME = 60;

interface Day {
  number: number;
  zone: number;
}

/** A journey east can swallow a whole date, which is not a day missed. */
function follows(earlier: Day, later: Day): boolean {
  const moved = later.zone - earlier.zone;
  const swallowed = moved > SUMMER_TIME ? Math.ceil(moved / MINUTES_IN_A_DAY) : 0;
  return later.number - earlier.number <= 1 + swallowed;
}

/**
 * How many days running. It stands until the end of the day after its last, and after a journey
 * west its last day may be tomorrow. Dates are counted, so one that comes twice counts once.
 */
export function streakOf(days: StreakDays, today: string, zone: number): number {
  const dayOf = (date: string, zone: number): Day => ({ number: dayNumber(date) ?? NaN, zone });
  const now = dayOf(today, zone);
  const latestFirst = Object.entries(days)
    .map(([date, zone]) => dayOf(date, zone))
    // No time zone is further ahead: such a day was solved under a clock that was set wrong.
    .filter((day) => day.number <= now.number + 2)
    .sort((one, other) => other.number - one.number);
  const broken = latestFirst.findIndex((day, at) => !follows(day, latestFirst[at - 1] ?? now));
  return broken < 0 ? latestFirst.length : broken;
}

/** Longer than any gap that a journey or a late finish can close. */
const LASTING_GAP = 5;

/** The days that can still be part of today's streak. */
export function daysInReach(days: StreakDays, today: string): StreakDays {
  const now = dayNumber(today) ?? NaN;
  const latestFirst = Object.entries(days).sort().reverse();
  let later = now;
  const end = latestFirst.findIndex(([date]) => {
    const day = dayNumber(date) ?? NaN;
    const isCutOff = later - day > LASTING_GAP;
    later = Math.min(day, now);
    return isCutOff;
  });
  return Object.fromEntries(end < 0 ? latestFirst : latestFirst.slice(0, end));
}
