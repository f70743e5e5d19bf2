export const MAX_NOTE_LENGTH = 300;

/** What a list's maker gave with a word, beyond the letters that cards can show. */
export interface Given {
  /** With its capitals and accents: *February*, *café*. */
  spelling?: string;
  /** A sentence or a meaning. */
  note?: string;
}

/** By the word as cards spell it. A word that was given nothing is left out. */
export type GivenByWord = ReadonlyMap<string, Given>;

/** One word of a list. */
export interface ListEntry extends Given {
  word: string;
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
