import { localeTag } from '@shared/i18n';
const DAYS_IN_A_WEEK = 7;

/** Dates are worked out at UTC, where no day is short or long. */
const midnightOf = (date: string): Date => new Date(`${date}T00:00:00Z`);
const dateOf = (time: Date): string => time.toISOString().slice(0, 10);

export function daysAfter(date: string, days: number): string {
  const time = midnightOf(date);
  time.setUTCDate(time.getUTCDate() + days);
  return dateOf(time);
}

/** The first day of a date's month, or of one some months later. */
export function monthOf(date: string, later = 0): string {
  const time = midnightOf(date);
  time.setUTCMonth(time.getUTCMonth() + later, 1);
  return dateOf(time);
}

/** The whole weeks that a month touches. They begin on Monday, as the puzzles' difficulty does. */
export function weeksOf(month: string): string[][] {
  const sinceMonday = (midnightOf(month).getUTCDay() + DAYS_IN_A_WEEK - 1) % DAYS_IN_A_WEEK;
  const weeks: string[][] = [];
  let monday = daysAfter(month, -sinceMonday);
  while (monday < monthOf(month, 1)) {
    weeks.push(Array.from({ length: DAYS_IN_A_WEEK }, (_, day) => daysAfter(monday, day)));
    monday = daysAfter(monday, DAYS_IN_A_WEEK);
  }
  return weeks;
}

export function dateInWords(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string {
  return midnightOf(date).toLocaleDateString(localeTag(), { ...parts, timeZone: 'UTC' });
}
