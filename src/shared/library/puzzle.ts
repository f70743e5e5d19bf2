import { type Card, type LetterTable } from '@shared/games/cards';
import { GAME_IDS, type GameId, GAMES } from '@shared/games';
import type { InLanguage, LanguageId } from '@shared/languages';
import { type Outcome, refuse, succeed } from '@shared/outcome';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const LARGEST_SEED = 2 ** 32 - 1;

/** The cards that a puzzle begins with, as letters. */
export interface PuzzleDeal {
  /** The line, or the word on the table. */
  board: string;
  hand: string;
  /** The cards to come, the next first. Left out where nothing is drawn. */
  deck?: string;
  /** Words that may not be played. */
  spent?: string[];
  /** What each letter is worth, where words score points. */
  values?: LetterTable;
  /** How many words are played, where that is fixed. */
  turns?: number;
}

/** Plain JSON that needs no dictionary to replay, so that a day once kept never changes. */
export interface Puzzle extends PuzzleDeal, InLanguage {
  game: GameId;
  /** How many cards may stay in hand, where a given position cannot shed them all. */
  leaves?: number;
  /** The best score that everyday words can make. */
  par: number;
  /** Everyday words that make par. */
  solution: string[];
  /** A given position has none. */
  difficulty?: Difficulty;
  /** A daily puzzle's day, as YYYY-MM-DD. */
  date?: string;
  /** The word of a request's `words` that the solution brings back. */
  featured?: string;
  /** Of a turn that is tried again: every word that the coach would not have faulted. */
  answers?: string[];
}

export type PuzzleRequest = { game: GameId; language?: LanguageId } & (
  | { date: string }
  /** The deal is built round one of `words` (up to 20), if any of them allows it. */
  | { seed: number; difficulty: Difficulty; words?: string[] }
  | { position: PuzzleDeal }
);

/** A word, or a word with the player's choice of overlap, or of which equal cards to use. */
export type PuzzleMove = string | { word: string; overlap?: number; cards?: number[] };

/** A card keeps its id from the deal to the end. */
export interface PuzzlePosition {
  board: Card[];
  hand: Card[];
  deck: Card[];
  words: string[];
  /** Words used, or points scored: what is compared with par. */
  score: number;
}

/** A game's own part in playing a puzzle. Whether a word is listed is for the caller to ask. */
export interface PuzzleRules {
  best: 'lowest' | 'highest';
  play(
    puzzle: Puzzle,
    position: PuzzlePosition,
    move: Exclude<PuzzleMove, string>,
  ): Outcome<PuzzlePosition>;
  isFinished(puzzle: Puzzle, position: PuzzlePosition): boolean;
}

export const PUZZLE_GAMES: GameId[] = GAME_IDS.filter((game) => GAMES[game].puzzle);

function rulesOf({ game }: Puzzle): PuzzleRules {
  const rules = GAMES[game].puzzle;
  if (!rules) throw new Error(`${game} has no puzzles.`);
  return rules;
}

export function startOf({ board, hand, deck = '' }: PuzzleDeal): PuzzlePosition {
  let id = 0;
  const cards = (letters: string): Card[] => [...letters].map((letter) => ({ id: id++, letter }));
  return { board: cards(board), hand: cards(hand), deck: cards(deck), words: [], score: 0 };
}

export function isFinished(puzzle: Puzzle, position: PuzzlePosition): boolean {
  return rulesOf(puzzle).isFinished(puzzle, position);
}

export function playMove(
  puzzle: Puzzle,
  position: PuzzlePosition,
  move: PuzzleMove,
): Outcome<PuzzlePosition> {
  if (isFinished(puzzle, position)) return refuse('puzzleSource.finished');
  return rulesOf(puzzle).play(puzzle, position, typeof move === 'string' ? { word: move } : move);
}

/** Refused at the first move that the rules do not allow. */
export function positionAfter(
  puzzle: Puzzle,
  moves: readonly PuzzleMove[],
): Outcome<PuzzlePosition> {
  return moves.reduce<Outcome<PuzzlePosition>>(
    (before, move) => (before.ok ? playMove(puzzle, before.value, move) : before),
    succeed(startOf(puzzle)),
  );
}

/** How much better than par a score is: 0 at par, and below 0 for a worse one. */
export function aheadOfPar(puzzle: Puzzle, score: number): number {
  return rulesOf(puzzle).best === 'lowest' ? puzzle.par - score : score - puzzle.par;
}
