import type { Sheet } from '@main/library/import/document';

/** A sheet, with whatever its file or its owner said of it. */
export interface ListSheet extends Sheet {
  /** Its cells may be the words of sentences. */
  isCutAtSpaces?: boolean;
  startsWithHeader?: boolean;
  /** Columns that hold a program's own records. */
  hiddenColumns?: number[];
  /** What the column of words was called, which may be all that marks a header. */
  askedFor?: string;
}

/** A row that is not blank. */
export interface Row {
  index: number;
  cells: string[];
  /** The cells that are not empty. */
  texts: string[];
  /** All of them as one line. */
  text: string;
}

export function rowOf(untrimmed: string[], index: number): Row {
  const cells = untrimmed.map((cell) => cell.trim());
  const texts = cells.filter(Boolean);
  return { index, cells, texts, text: texts.join(' ') };
}

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

export const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text.slice(0, 20));

/** The share of the items that pass a test; 0 if there are none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
