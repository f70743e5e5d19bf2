import type { Language } from '@shared/languages';

export const MAX_NOTE_LENGTH = 300;

/** What a list's maker gave with a word, beyond the letters that cards can show. */
export interface Given {
  /** With its capitals and accents: *February*, *café*. */
  spelling?: string;
  /** A sentence or a meaning. */
  note?: string;
  /** Shown to a pupil in place of the note, with `___` for the blank. */
  ownClue?: string;
}

/** By an entry's `word`. A word that was given nothing is left out. */
export type GivenByWord = Pick<ReadonlyMap<string, Given>, 'get'>;

/** One word of a list. */
export interface ListEntry extends Given {
  /** As `listWordOf` gives it. */
  word: string;
}

/** With the clue that a pupil would get, if there is one. */
export interface CluedEntry extends ListEntry {
  clue?: string;
}

/** A word as cards spell it, but for any apostrophe, which stays and is straight. */
export function listWordOf(text: string, language: Language): string {
  return language.fold(text.replace(/[’‘ʼ`´]/g, "'"));
}

/** Letters of the alphabet, with apostrophes only after them: *couldn't*, *girls'*. */
export function isListWord(word: string, language: Language): boolean {
  return language.isPlain(word.replace(/([^'])'/g, '$1'));
}

/** A list keeps such a word, but no card has an apostrophe, so no table is given it. */
export function hasApostrophe(word: string): boolean {
  return word.includes("'");
}

/** Why something that a list's maker meant as a word has no cards. */
export const UNSPELLABLE_REASONS = [
  'apostrophe',
  'hyphen',
  'phrase',
  'script',
  'digit',
  'symbol',
  'short',
  'twin',
] as const;

/** Such as *ice cream*. A list remembers these, so that a teacher can be told before a lesson. */
export interface Unspellable {
  text: string;
  reason: (typeof UNSPELLABLE_REASONS)[number];
}

/** A word as it is typed into a list. The note may be empty. */
export interface TypedEntry extends Given {
  spelling: string;
  note: string;
}

/** The words of a list that a search found. */
export interface ListPage {
  /** The first few: those that begin with what was sought, and then those that contain it. */
  entries: CluedEntry[];
  matching: number;
  total: number;
}
