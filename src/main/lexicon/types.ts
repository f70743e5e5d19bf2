import type { GameId } from '@shared/games';
import type { Language, LanguageId } from '@shared/languages';
import type { GivenByWord } from '@shared/library/list-entry';
import type { Country, SchemeWeek } from '@shared/library/ready-made';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import type { Meaning, Spellings, Verdict, WordListSummary } from '@shared/languages/words';

/** How widely a word is known. Each vocabulary holds the ones before it. */
export const VOCABULARIES = ['child', 'everyday', 'common', 'all'] as const;
export type Vocabulary = (typeof VOCABULARIES)[number];

/** An array, or `WordLines`. */
export interface Words extends Iterable<string> {
  readonly length: number;
}

export interface WordList extends Omit<WordListSummary, 'wordCount'> {
  words: Words;
  given?: GivenByWord;
}

/**
 * A set of words, searchable by the letters at hand. Results come in no particular order.
 * Among `letters`, each `WILD` stands for any one letter.
 */
export interface WordIndex {
  /** The words that are `prefix` followed by one or more of `letters`, each used at most once. */
  extending(prefix: string, letters: string): string[];
  /** The words of at least `shortest` letters that `letters` can spell. */
  spelledFrom(letters: string, shortest: number): string[];
}

/** Bot values, as the training script writes them. */
export type LearnedRows = Record<string, string>;

/** The words that one table has agreed on. */
export interface Dictionary {
  language: Language;
  /** Takes a word as typed, with any case, accents or punctuation. */
  verdict(text: string): Verdict;
  /** A folded word with its accents, where it has any or a list overrules the usual ones. */
  spellingOf(word: string): string | undefined;
  /** What a game's bots have learned in this language, if they have been trained in it. */
  learned(game: GameId): LearnedRows | undefined;
  /** The smallest vocabulary that has this word. */
  vocabularyOf(word: string): Vocabulary;
  /** On a spelling list of the host's, which puts a word in every vocabulary. */
  isFavoured(word: string): boolean;
  isAbbreviation(word: string): boolean;
  /** Whether `offerableWords('all')` has it. */
  isOfferable(word: string): boolean;
  /** Every listed word. */
  legalWords(): WordIndex;
  /** The listed words that a bot or the coach may offer: decent, and explained or the host's own. */
  offerableWords(vocabulary: Vocabulary): WordIndex;
}

/** The word data that ships with the app. Each part is read when first needed. */
export interface Lexicon {
  /** Where it was opened, so that another thread can open it too. */
  wordsDir: string;
  dictionary(choice: DictionaryChoice, lists?: readonly WordList[]): Dictionary;
  /**
   * Null for an offensive word, and for one of which neither a meaning nor a spelling is known.
   * Accents that were typed choose between words of the same cards.
   */
  define(word: string, language?: LanguageId): Meaning | null;
  /** What a word in small letters is a form of: *saw* and *see* for *saw*. Quick to ask often. */
  basesOf(spelling: string, language: LanguageId): readonly string[];
  /** The sentence that was written for dictating this very spelling, capitals and all. */
  sentenceWith(spelling: string, language: LanguageId): string | undefined;
  /** A school year's ready-made lists, in order. */
  schemeWeeks(country: Country, year: number): SchemeWeek[];
  /** Of folded words, leaving out offensive ones. */
  spellings(words: readonly string[], language: LanguageId): Spellings;
  /** In any language. The table's own decides a word that is a real name in another. */
  isOffensiveName(name: string, language?: LanguageId): boolean;
}
