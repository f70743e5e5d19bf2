import type { LanguageId } from '@shared/languages';
import type { ListEntry } from './list-entry';

export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
export const MAX_IMPORT_WORDS = 1_000_000;
/** With room for a title and headings. */
export const MAX_IMPORT_ROWS = MAX_IMPORT_WORDS + 100;

/** A preview holds no more rows or entries than this. */
export const PREVIEW_ROWS = 500;

/** So many bytes, in base64, fit in one message. */
export const LIST_PIECE_BYTES = 9000;

export const COLUMN_ROLES = [
  'word',
  'sentence',
  'name',
  'first-name',
  'surname',
  'group',
  'ignore',
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a column can be, in each kind of table. */
export const ROLES_IN: Record<'list' | 'register', readonly ColumnRole[]> = {
  list: ['word', 'sentence', 'ignore'],
  register: ['name', 'first-name', 'surname', 'group', 'ignore'],
};

/** Which sheet of a file is read, and what each of its columns holds. */
export interface Layout {
  sheet: number;
  columns: ColumnRole[];
  /** The guess could as well have gone another way, so the teacher is asked. */
  isUnsure: boolean;
}

/** What the teacher has changed in a preview. */
export interface Choices {
  sheet?: number;
  columns?: ColumnRole[];
  /** Whether to read a row, by its index. */
  rows?: Record<number, boolean>;
  /** Her own clues, by word. */
  clues?: Record<string, string>;
}

/** Why part of a file was left out. Each has a message, `importing.skip.REASON`. */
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
  | 'twin'
  | 'wordless'
  | 'nameless'
  | 'unwanted';

export interface Skipped {
  reason: SkipReason;
  count: number;
  /** The first few, each with its line of the file or row of the sheet. */
  examples: { line: number; text: string }[];
}

/** The first word to lose a letter that another language has a card for, as *año* does in English. */
export interface LostLetter {
  written: string;
  word: string;
  /** Whose cards would keep it. */
  language: LanguageId;
}

export interface PreviewRow {
  index: number;
  cells: string[];
  skipped?: SkipReason;
  /** The words, or the name, that were read from it. */
  gives: string[];
}

/** A file as it came, with what was made of it. */
export interface TablePreview {
  /** The name of each sheet. */
  sheets: string[];
  layout: Layout;
  /** The first `PREVIEW_ROWS`. */
  rows: PreviewRow[];
  rowCount: number;
  skipped: Skipped[];
}

export interface ListPreview extends TablePreview {
  wordCount: number;
  /** The first `PREVIEW_ROWS`, each with its clue as a pupil will see it. */
  entries: (ListEntry & { clue?: string })[];
  lostLetter?: LostLetter;
}

export interface RegisterPreview extends TablePreview {
  pupils: { name: string; group?: string }[];
}
