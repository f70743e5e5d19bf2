import type { Message } from '@shared/i18n';

export interface Cell {
  /** From 0. */
  column: number;
  /** Trimmed, and never empty. */
  text: string;
}

/** A line of a text file or a row of a worksheet, with at least one cell. */
export interface Row {
  /** From 1. */
  line: number;
  cells: Cell[];
}

/** Rows that can be read more than once: the first few to see their layout, and then all. */
export interface Sheet {
  name: string;
  /** Its cells were cut at single spaces, so they may be the words of sentences. */
  cutAtSpaces: boolean;
  /** Whether its first row names the columns, where the file itself says. */
  startsWithHeader?: boolean;
  rows(): AsyncIterable<Row>;
}

/** A fault of the file, with a message for the person who chose it. */
export class ImportError extends Error {
  constructor(readonly why: Message) {
    super(why.code);
  }
}

export function textOf(row: Row): string {
  return row.cells.map((cell) => cell.text).join(' ');
}

/** The share of the items that pass a test; 0 if there are none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
