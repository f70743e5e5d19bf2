import type { GameRecord } from '@shared/game-record';

export const dayOf = (iso: string): string =>
  new Date(iso).toLocaleDateString(undefined, { dateStyle: 'medium' });

export const momentOf = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });

/** "Ada won", "Ada and Ben shared the win". */
export function describeResult({ players, sheet, endedEarly }: GameRecord): string {
  const winners = players.filter((_, seat) => sheet.leaders.includes(seat)).map(({ name }) => name);
  if (winners.length === 0) return 'Ended before anybody scored';
  const names = new Intl.ListFormat('en-GB').format(winners);
  if (endedEarly) return `Ended early, with ${names} ahead`;
  return winners.length === 1 ? `${names} won` : `${names} shared the win`;
}
