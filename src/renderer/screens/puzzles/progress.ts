import type { PuzzleMove } from '@shared/puzzle';

/** How far a player has come with one puzzle. Plain JSON, to keep and hand back. */
export interface PuzzleProgress {
  words: string[];
  /** The same words, with the overlaps and cards that the player chose for them. */
  moves?: PuzzleMove[];
  /** Every step of a hint counts as one, and undoing gives none back. */
  hints: number;
  ended?: 'solved' | 'gave-up';
}

export interface PuzzleResult {
  words: string[];
  hints: number;
  solved: boolean;
  score: number;
  par: number;
}
