import { t } from '@shared/i18n';
import { itemAt, sum } from '@shared/lists';
import { type Handicap, handicapPoints } from './handicaps';
import type { ScoreRow, ScoreSheet } from './score-sheet';

// What a sheet adds up to, and who has won by it, for every screen, preview and export.

interface Corrected {
  corrections: readonly { seat: number; points: number }[];
}

/** Each list is by seat. */
export interface Totals {
  totals: number[];
  /** What the handicaps add. */
  points: number[];
  totalsWithout: number[];
}

/** What a seat's own turns add up to, before any correction or head start. */
export function pointsScored(rows: readonly ScoreRow[], seat: number): number {
  return sum(rows.map((row) => row.cells[seat]?.points ?? 0));
}

/** What the host's corrections add to a seat's own points; null if there are none. */
export function correctionFor({ corrections }: Corrected, seat: number): number | null {
  const own = corrections.filter((correction) => correction.seat === seat);
  return own.length > 0 ? sum(own.map((correction) => correction.points)) : null;
}

/** Takes a handicap for every seat, which may be an empty one. */
export function totalsOf(
  sheet: Pick<ScoreSheet, 'best' | 'rows'> & Corrected,
  handicaps: readonly Handicap[],
): Totals {
  const totalsWithout = handicaps.map(
    (_, seat) => pointsScored(sheet.rows, seat) + (correctionFor(sheet, seat) ?? 0),
  );
  const points = totalsWithout.map((own, seat) =>
    handicapPoints(itemAt(handicaps, seat), own, sheet.best),
  );
  const totals = totalsWithout.map((own, seat) => own + itemAt(points, seat));
  return { totals, points, totalsWithout };
}

/** A seat's total with no bonus or other handicap points; undefined if this copy does not say. */
export function unaidedTotal(sheet: ScoreSheet, seat: number): number | undefined {
  const total = (sheet.handicaps?.totalsWithout ?? sheet.totals)[seat] ?? undefined;
  const bonuses = sum(sheet.rows.map((row) => row.cells[seat]?.bonus ?? 0));
  return total === undefined ? undefined : total - bonuses;
}

/** The total that a correction would give a seat with this handicap. */
export function totalAfter(
  sheet: ScoreSheet,
  correction: { seat: number; points: number },
  handicap: Handicap = {},
): number {
  const corrected = { ...sheet, corrections: [...sheet.corrections, correction] };
  const handicaps = sheet.totals.map((_, seat) => (seat === correction.seat ? handicap : {}));
  return itemAt(totalsOf(corrected, handicaps).totals, correction.seat);
}

/** The seats that share the best total. */
export function leadersOf({ best, totals }: Pick<ScoreSheet, 'best' | 'totals'>): number[] {
  const top = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  return [...totals.keys()].filter((seat) => totals[seat] === top);
}

export interface Placing {
  seat: number;
  total: number;
  /** From 1. Equal totals share a place. */
  place: number;
}

/** Best first. */
export function placingsOf({ totals, best }: ScoreSheet): Placing[] {
  const beats = (one: number, other: number): boolean =>
    best === 'lowest' ? one < other : one > other;
  return totals
    .map((total, seat) => ({
      seat,
      total,
      place: 1 + totals.filter((other) => beats(other, total)).length,
    }))
    .sort((one, other) => one.place - other.place);
}

export interface Ending {
  endedEarly: boolean;
}

/** Nobody wins a game that was ended early. */
export function winnersOf({ sheet, endedEarly }: { sheet: ScoreSheet } & Ending): number[] {
  return endedEarly ? [] : sheet.leaders;
}

/** What the sheet's leaders are called. There is no ending while the game goes on. */
export function leadersTitle({ leaders, totals }: ScoreSheet, ending?: Ending): string {
  if (!ending) return t('scorePad.leading');
  if (!ending.endedEarly) return t('scorePad.winner');
  return t(leaders.length === totals.length ? 'scorePad.level' : 'scorePad.wasAhead');
}
