import { type InLanguage, type Language, languageIn } from '.';
import type { Message } from '@shared/i18n';

/** What the table's dictionary says of a word. */
export type Verdict =
  /** With its true spelling, where that differs. */
  | { status: 'listed'; spelling?: string }
  /** May be played, and lost to a challenge. */
  | { status: 'unlisted'; why: Message }
  /** Refused at once, with no penalty and no appeal. */
  | { status: 'barred'; why: Message };

/** True spellings by folded word, where they or the usual ones differ: `{ arbol: 'árbol' }`. */
export type Spellings = Record<string, string>;

/** So many words fit in one request. */
export const MOST_SPELLINGS_ASKED = 200;

/** A word as it is written out. */
export function spelled(word: string, spellings: Spellings | undefined): string {
  return spellings && Object.hasOwn(spellings, word) ? (spellings[word] ?? word) : word;
}

export interface Meaning {
  word: string;
  /** Its true spelling, where that differs. */
  spelling?: string;
  /** Each sense names its base form, which differs for an inflection: *goose* for *geese*. */
  senses: {
    base: string;
    partOfSpeech: string;
    text: string;
    /** A sentence that uses the base form. Only the words that we explain ourselves have one. */
    example?: string;
    /** A few words of English for a learner, where the text is in another language. */
    gloss?: string;
  }[];
}

export const WORD_LIST_USES = ['add', 'ban', 'replace'] as const;
export type WordListUse = (typeof WORD_LIST_USES)[number];

/** One of the host's own word lists, without its words. */
export interface WordListSummary extends InLanguage {
  id: string;
  name: string;
  use: WordListUse;
  /** A spelling list: hints and bots favour its words. */
  favoured: boolean;
  wordCount: number;
}

/** Those of the host's lists that a table in this language can use. The others lie idle. */
export function listsIn<List extends InLanguage>(
  language: Language,
  lists: readonly List[],
): List[] {
  return lists.filter((list) => languageIn(list) === language);
}

export const MAX_LIST_NAME_LENGTH = 60;

/** What the host chooses about a word list. */
export type ListDetails = Pick<WordListSummary, 'name' | 'use' | 'favoured'>;

/** Begins the id of each language's list of the words that tables voted in. */
export const VOTED_LIST_ID = 'voted';
