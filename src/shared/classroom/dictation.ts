import type { Card } from '@shared/games/cards';
import type { Clue, SpellingWord } from '@shared/languages/spelling';

// The all-at-once round: one word is spoken, and everybody builds it from the same cards.

export interface Question {
  /** Counted from 1. An answer names it, so that a late one is refused. */
  number: number;
  of: number;
  clue: Clue;
  /** Null until the teacher reveals it. */
  spelling: string | null;
}

export interface PupilDictation extends Question {
  /** Tells this round from an earlier one, whose drafts a device may still have. */
  id: string;
  cards: Card[];
  answer: string | null;
}

export interface ProjectorDictation extends Question {
  answered: number;
  present: number;
  /** Null until the reveal. */
  right: number | null;
}

export interface TeacherDictation extends ProjectorDictation {
  word: SpellingWord;
  /** By pupil id. */
  answers: Record<string, string>;
}
