import type { Card } from '@shared/games/cards';
import type { LanguageId } from '@shared/languages';
import type { Clue } from '@shared/languages/spelling';
import type { Slip } from './slips';

/**
 * The cards that a word is built from, easiest first: its own, its own among decoys, and the whole
 * alphabet, of which each card may be used again and again.
 */
export const STAGES = ['own', 'decoys', 'alphabet'] as const;
export type Stage = (typeof STAGES)[number];

/** Beyond these, only the right spelling is saved. */
export const MOST_TRIES = 20;

export interface PracticeQuestion {
  /** Names this go. Every try at it gives this back, with `word`. */
  id: string;
  /** As the cards spell it. */
  word: string;
  /** To be said aloud, or shown and then covered. */
  spelling: string;
  sentence: string | null;
  clue: Clue;
  /** An apostrophe's card has the letter `'`. */
  cards: Card[];
  stage: Stage;
  /** The wrong tries so far, if this go was begun and left. */
  misses: string[];
}

/** Where somebody's practice stands. There is always a next word. */
export interface Practice {
  list: { id: string; name: string; language: LanguageId; words: number; secure: number };
  question: PracticeQuestion;
  today: {
    /** Those that ended with the word right. */
    goes: number;
    /** However many goes each had. */
    words: number;
    /** The words that were right first time at every go. */
    right: number;
    /** The words still to do. With none left, it is done. */
    left: number;
  };
}

export interface PracticeAnswer {
  /** None if the try is right. Otherwise the same question may be tried again. */
  slips: Slip[];
  /** This go has made the word secure. */
  becameSecure: boolean;
  /** What follows, which is the same question until it is put right. */
  next: Practice;
}
