import type { Card } from '@shared/games/cards';
import type { Clue, SpellingWord } from '@shared/languages/spelling';

// The all-at-once round: one word is spoken, and everybody builds it from the same cards.
// With several lists, a word of each is spoken, and a pupil's own clue and cards say which is theirs.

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

export interface DictationProgress extends Pick<Question, 'number' | 'of'> {
  answered: number;
  present: number;
  /** Null until the reveal. */
  right: number | null;
}

/** With several lists it has neither clue nor spelling. Each pupil's own screen has theirs. */
export interface ProjectorDictation extends DictationProgress {
  clue: Clue | null;
  spelling: string | null;
}

/** Its own `word`, `clue` and `spelling` are those of the first that is `asked`. */
export interface TeacherDictation extends DictationProgress, Question {
  word: SpellingWord;
  /** Every word to say aloud now, with whose it is. */
  asked: { word: SpellingWord; clue: Clue; pupilIds: string[] }[];
  /** By pupil id. */
  answers: Record<string, string>;
}
