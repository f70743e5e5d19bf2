import type { LetterTable } from '@shared/games/cards';
import { t } from '@shared/i18n';
import type { ClockSetting } from '@shared/games/rule-schemas';

/** "E 12, Q 2": the letters whose number is not the usual one. Empty if there are none. */
export function changedLetters(table: LetterTable, usual: LetterTable): string {
  return Object.keys(usual)
    .filter((letter) => table[letter] !== usual[letter])
    .map((letter) => `${letter.toUpperCase()}\u00a0${table[letter]}`)
    .join(', ');
}

export function describeClock(clock: ClockSetting): string {
  if (clock === 'off') return t('lobby.noClock');
  if (clock > 60 && clock % 60 === 0) return t('lobby.clockMinutes', { count: clock / 60 });
  return t('lobby.clockSeconds', { count: clock });
}
