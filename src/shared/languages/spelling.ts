/** One word of a spelling list, ready to be asked. Only the host and the teacher hold these. */
export interface SpellingWord {
  /** As the cards spell it. */
  word: string;
  /** With its capitals and accents. */
  spelling: string;
  /** The teacher's sentence, or failing that the children's dictionary's. It may hold the word. */
  sentence: string | null;
  /** The teacher's, shown in place of the sentence. */
  ownClue?: string;
  /** Its other forms in whichever of those is shown, in small letters. */
  forms?: string[];
}

/** More than a school year's words. Anything longer is a dictionary. */
export const MAX_SPELLING_WORDS = 400;

/** For a word whose list has gone. */
export function bareWord(word: string): SpellingWord {
  return { word, spelling: word, sentence: null };
}

export function onceEach(words: readonly SpellingWord[]): SpellingWord[] {
  return [...new Map(words.map((each) => [each.word, each])).values()];
}

/** What a player is told of the word to spell. */
export interface Clue {
  /**
   * The sentence in pieces, with a blank between each and the next. Empty if there is none, and
   * one piece if it does not use the word.
   */
  around: string[];
  length: number;
}

export const HELP_STEPS = 3;

/** What a seat knows of the word that it has been dealt. */
export interface SpellingView {
  /** `spent` when a card that it needs has gone on something else, and `taken` when a bot laid it. */
  stage: 'held' | 'spent' | 'laid' | 'taken';
  clue: Clue;
  /** This player's wrong spellings, in order. */
  wrong: string[];
  /** The word's first letters, and the ids of its cards, in an order that tells nothing. */
  help: { steps: number; start: string; cards: number[] } | null;
}

/** Where a go was had. `dictation` is the all-at-once round. */
export type Activity = 'table' | 'dictation' | 'practice';

/** One player's go at one word. */
export interface Attempt {
  word: string;
  /** Everything that they tried, in order. */
  tries: string[];
  helped: boolean;
}
