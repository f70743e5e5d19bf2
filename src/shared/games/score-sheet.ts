import type { Handicap } from './handicaps';
import type { Message } from '@shared/i18n';

export interface ScoreCell {
  points: number;
  /** The word that scored them, in a game that scores words. */
  word?: string;
  /** How many of the points are a handicap's bonus. */
  bonus?: number;
}

export interface ScoreRow {
  heading: Message;
  /** One for each seat; null until it has been played. */
  cells: (ScoreCell | null)[];
  dealer?: number;
  /** The seat that went first, in a row of turns. */
  first?: number;
}

export interface Correction {
  id: number;
  seat: number;
  points: number;
  note: string;
}

/** Each list is by seat. Null is for a seat that the reader may not know about. */
export interface SheetHandicaps {
  /** Cards, swaps and points. */
  given: (Handicap | null)[];
  /** What they add to the totals: less than nothing where the lowest total wins. */
  points: number[];
  totalsWithout: (number | null)[];
}

export interface ScoreSheet {
  best: 'lowest' | 'highest';
  rows: ScoreRow[];
  /** The host's corrections, which the totals include. */
  corrections: Correction[];
  totals: number[];
  /** Only if somebody has one. The totals and the leaders include them. */
  handicaps?: SheetHandicaps;
  /** The seats with the best total: the winners, once the game is over. Empty before any score. */
  leaders: number[];
  /** For each seat, the turns on which it took a hint. All 0 unless the host shows hints. */
  hints: number[];
  /** Words that stood by a vote of the table. With real cards, it may not know whose they were. */
  votedWords: { seat: number | null; word: string }[];
}

export function scoresWords(sheet: ScoreSheet): boolean {
  return sheet.rows.some((row) => row.cells.some((cell) => cell?.word));
}
