import type { Message } from './messages';

/** What the table's dictionary says of a word. */
export type Verdict =
  | { status: 'listed' }
  /** May be played, and lost to a challenge. */
  | { status: 'unlisted'; why: Message }
  /** Refused at once, with no penalty and no appeal. */
  | { status: 'barred'; why: Message };

export interface Meaning {
  word: string;
  /** As a list of the host's spells it. For older pages, it is also the first sense. */
  spelling?: string;
  /** Each sense names its base form, which differs for an inflection: *goose* for *geese*. */
  senses: {
    base: string;
    partOfSpeech: string;
    text: string;
    /** A sentence that uses the base form. Only the words that we explain ourselves have one. */
    example?: string;
  }[];
}

export const WORD_LIST_USES = ['add', 'ban', 'replace'] as const;
export type WordListUse = (typeof WORD_LIST_USES)[number];

/** One of the host's own word lists, without its words. */
export interface WordListSummary {
  id: string;
  name: string;
  use: WordListUse;
  /** A spelling list: hints and bots favour its words. */
  favoured: boolean;
  wordCount: number;
}
