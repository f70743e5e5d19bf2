import type { LanguageId } from '@shared/languages';
import type { ListEntry } from './list-entry';

export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
export const MAX_IMPORT_WORDS = 1_000_000;

/** Stands for a column's name, to read the words of them all. */
export const EVERY_COLUMN = 'all';

/** Why part of a file gave no word. Each has a message, `importing.skip.REASON`. */
export type SkipReason =
  | 'heading'
  | 'phrase'
  | 'hyphen'
  | 'apostrophe'
  | 'script'
  | 'digit'
  | 'symbol'
  | 'short'
  | 'long'
  | 'repeat'
  | 'twin';

export interface Skipped {
  reason: SkipReason;
  count: number;
  /** The first few, each with its line of the file or row of the sheet. */
  examples: { line: number; text: string }[];
}

export interface ColumnChoice {
  /** Picks this column: its header, or else its letter as in a spreadsheet. */
  name: string;
  examples: string[];
}

/** The first word to lose a letter that another language has a card for, as *año* does in English. */
export interface LostLetter {
  written: string;
  word: string;
  /** Whose cards would keep it. */
  language: LanguageId;
}

/** What a file would add. */
export interface ImportPreview {
  /** What the words could be taken from, where the file has more than one column of text. */
  columns: ColumnChoice[];
  /** The column that was read. Null when that is unclear: there are no words until one is picked. */
  column: string | null;
  wordCount: number;
  /** The first words, in order. */
  entries: ListEntry[];
  /** How many of all the words have a sentence or meaning. */
  noteCount: number;
  skipped: Skipped[];
  lostLetter?: LostLetter;
}

/** So many bytes, in base64, fit in one message. */
export const LIST_PIECE_BYTES = 9000;
