export const MS_PER_DAY = 86_400_000;

/** Days since 1 January 1970, or null for anything but a real day written as YYYY-MM-DD. */
export function dayNumber(date: string): number | null {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(`${date}T00:00:00Z`) : NaN;
  // Parsing lets 30 February roll over into March.
  const isReal = !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
  return isReal ? time / MS_PER_DAY : null;
}

/** The day that this device's own clock shows, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}
