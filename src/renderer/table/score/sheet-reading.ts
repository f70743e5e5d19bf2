import type { GameRecord } from '@shared/games/game-record';
import { asSubject } from '@shared/games/teams';
import { localeTag, say, t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';

/** One played cell of a sheet. */
export interface Entry {
  row: number;
  seat: number;
  points: number;
  word?: string;
  bonus?: number;
  /** The word stood by a vote of the table. */
  voted: boolean;
  /** The seat's total up to and including this cell, before corrections. */
  running: number;
}

/** The sheet's cells, row by row, with null where a seat has yet to play. */
export function entriesOf(sheet: ScoreSheet): (Entry | null)[][] {
  const totals = sheet.totals.map(() => 0);
  return sheet.rows.map(({ cells }, row) =>
    cells.map((cell, seat) => {
      if (!cell) return null;
      const running = (totals[seat] = (totals[seat] ?? 0) + cell.points);
      const voted = sheet.votedWords.some((each) => each.seat === seat && each.word === cell.word);
      return { ...cell, row, seat, voted, running };
    }),
  );
}

/** The rows that have been begun, and the entries in each, with the latest first. */
export function latestFirst(sheet: ScoreSheet): { label: string; entries: Entry[] }[] {
  const entries = entriesOf(sheet);
  return sheet.rows
    .map((row, index) => {
      const [cells, first] = [entries[index] ?? [], row.first ?? 0];
      const inTurn = [...cells.slice(first), ...cells.slice(0, first)];
      const label = say(row.heading);
      return { label, entries: inTurn.filter((entry) => entry !== null).reverse() };
    })
    .filter((row) => row.entries.length > 0)
    .reverse();
}

/** "+7", or with a bonus, "+7 +4". */
export function gainOf({ points, bonus }: Entry): string {
  return bonus ? `+${points - bonus}\u00a0+${bonus}` : `+${points}`;
}

/** "+5", "−5". */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export const dayOf = (iso: string): string =>
  new Date(iso).toLocaleDateString(localeTag(), { dateStyle: 'medium' });

export const momentOf = (iso: string): string =>
  new Date(iso).toLocaleString(localeTag(), { dateStyle: 'long', timeStyle: 'short' });

/** "Ada won", "Ada and Ben shared the win". */
export function describeResult({ players, sheet, endedEarly }: GameRecord): string {
  const names = players.filter((_, seat) => sheet.leaders.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return t('scorePad.nobodyScored');
  if (endedEarly && names.length === players.length) return t('scorePad.endedLevel');
  if (endedEarly) return t('scorePad.endedEarly', { names });
  return t('scorePad.won', asSubject(names));
}

/** By seat, what handicaps add to the totals. Null if that is nothing. */
export function handicapPointsOn({ handicaps }: ScoreSheet): number[] | null {
  return handicaps?.points.some(Boolean) ? handicaps.points : null;
}
