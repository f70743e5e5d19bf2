export const MAX_NOTE_LENGTH = 300;

/** What a list's maker gave with a word, beyond the letters that cards can show. */
export interface Given {
  /** With its capitals and accents: *February*, *café*. */
  spelling?: string;
  /** A sentence or a meaning. */
  note?: string;
}

/** By the word as cards spell it. A word that was given nothing is left out. */
export type GivenByWord = Pick<ReadonlyMap<string, Given>, 'get'>;

/** One word of a list. */
export interface ListEntry extends Given {
  word: string;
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

/** Such as *don't*. A list remembers these, so that a teacher can be told before a lesson. */
export interface Unspellable {
  text: string;
  reason: (typeof UNSPELLABLE_REASONS)[number];
}

/** A word as it is typed into a list. The note may be empty. */
export type TypedEntry = Required<Given>;

/** The words of a list that a search found. */
export interface ListPage {
  /** The first few: those that begin with what was sought, and then those that contain it. */
  entries: ListEntry[];
  matching: number;
  total: number;
}
