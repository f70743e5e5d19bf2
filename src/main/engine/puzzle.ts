import type { Language } from '@shared/languages';
import type { Puzzle, PuzzleDeal } from '@shared/library/puzzle';
import type { WordIndex } from '@main/lexicon/types';
import type { Play } from './game';
import type { HasRandom } from './random';

/** The words that par is made of. */
export interface PuzzleWords {
  /** Whose deck is dealt. */
  language: Language;
  index: WordIndex;
  /** Whether a child would know it. */
  isSimple(word: string): boolean;
  /** A word to bring back: the deal holds its cards, and of equal solutions one with it is given. */
  featured?: string;
}

/** Long work that can be rested or given up. It yields how many words it has just tried. */
export type Search<Result> = Generator<number, Result, void>;

export interface Solved extends Pick<Puzzle, 'par' | 'solution' | 'leaves'> {
  /** The chance that the model player makes par at the first try. */
  ease: number;
  /** Whether it would do for a dealt puzzle: it has choices to make, and is not too long. */
  isInteresting: boolean;
}

/** How one game's puzzles are dealt and solved. */
export interface PuzzleMaker {
  /** The most ease that each day has, from Monday, and then the least that Sunday has. */
  easeByDay: readonly number[];
  /** Shuffled cards, which may well have no solution. */
  deal(source: HasRandom, words: PuzzleWords): PuzzleDeal | null;
  /** Cards chosen to spell words: for a featured word, or a list too short to leave to chance. */
  arrange(source: HasRandom, words: PuzzleWords): Search<PuzzleDeal | null>;
  /** Exact. Null unless the whole goal can be reached. */
  solve(deal: PuzzleDeal, words: PuzzleWords): Search<Solved | null>;
  /** For a position from a game, where the goal is as much as can be reached. */
  solveGiven(deal: PuzzleDeal, words: PuzzleWords): Search<(Solved & { deal: PuzzleDeal }) | null>;
}

// The model player notices some of the words, and plays the one that is worth most. Only sums and
// products are used, since those alone come out the same on every computer.

const SIGHT_PER_CARD = 0.85;
const SIGHT_OF_HARDER_WORD = 0.5;

export interface SeenPlay extends Play {
  /** The chance of noticing it. */
  sight: number;
}

export function sightOf(word: string, cards: number, words: PuzzleWords): number {
  let sight = words.isSimple(word) ? 1 : SIGHT_OF_HARDER_WORD;
  for (let card = 0; card < cards; card++) sight *= SIGHT_PER_CARD;
  return sight;
}

export function bestFirst(a: Play, b: Play): number {
  return b.worth - a.worth || (a.word < b.word ? -1 : 1);
}

/** The chance that the model player chooses each of these, which come best first. */
export function chancesOf(plays: readonly SeenPlay[]): number[] {
  let noneBetter = 1;
  return plays.map(({ sight }) => {
    const chance = noneBetter * sight;
    noneBetter -= chance;
    return chance;
  });
}

export interface Route {
  words: string[];
  /** That the model player takes it. */
  chance: number;
}

/** The one to show as the solution: with the featured word if possible, and else the likelier. */
export function betterRoute(kept: Route | null, route: Route, { featured }: PuzzleWords): Route {
  if (!kept) return route;
  const features = ({ words }: Route): boolean => words.some((word) => word === featured);
  if (features(kept) !== features(route)) return features(route) ? route : kept;
  return route.chance > kept.chance ? route : kept;
}

/** The letters that are left once `spent` are taken out, or null if one of those is not there. */
export function afterSpending(letters: string, spent: string): string | null {
  let left = letters;
  for (const letter of spent) {
    const at = left.indexOf(letter);
    if (at < 0) return null;
    left = left.slice(0, at) + left.slice(at + 1);
  }
  return left;
}

/** Puts words in an order that one word more or less in the dictionary does not disturb. */
export function byLot(words: readonly string[], lotOf: (word: string) => number): string[] {
  return words
    .map((word) => ({ word, worth: lotOf(word) }))
    .sort(bestFirst)
    .map(({ word }) => word);
}
