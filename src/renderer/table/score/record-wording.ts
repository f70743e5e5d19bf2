import type { GameRecord } from '@shared/game-record';
import { t } from '@shared/messages';

export const dayOf = (iso: string): string =>
  new Date(iso).toLocaleDateString(undefined, { dateStyle: 'medium' });

export const momentOf = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });

/** "Ada won", "Ada and Ben shared the win". */
export function describeResult({ players, sheet, endedEarly }: GameRecord): string {
  const names = players.filter((_, seat) => sheet.leaders.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return t('scorePad.nobodyScored');
  if (endedEarly) return t('scorePad.endedEarly', { names });
  return t('scorePad.won', { names, count: names.length });
}
