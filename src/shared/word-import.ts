export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
export const MAX_IMPORT_WORDS = 1_000_000;

export const TOO_BIG = 'This file is over 20 MB, the most that a word list can be. Split it up.';

/** Stands for a column's name, to read the words of them all. */
export const EVERY_COLUMN = 'all';

/** Why part of a file gave no word. */
export const SKIP_REASONS = {
  heading: 'a title or heading',
  phrase: 'more than one word',
  hyphen: 'has a hyphen',
  apostrophe: 'has an apostrophe',
  script: 'not in the letters a to z',
  digit: 'has a number in it',
  symbol: 'has a sign that is not a letter',
  short: 'only one letter',
  long: 'too long',
  repeat: 'already in the list',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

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

/** What a file would add. */
export interface ImportPreview {
  /** What the words could be taken from, where the file has more than one column of text. */
  columns: ColumnChoice[];
  /** The column that was read. Null when that is unclear: there are no words until one is picked. */
  column: string | null;
  wordCount: number;
  /** The first words, from a to z. */
  words: string[];
  skipped: Skipped[];
}
