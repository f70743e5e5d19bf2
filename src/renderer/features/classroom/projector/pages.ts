import { range } from '@shared/lists';

/** How many letters fit across the wall, even wide ones. */
const LETTERS_IN_ROW = 46;
/** A word's paper and the gap after it, in letters. */
const MARGIN = 2;

/** Sets words in rows that fit the wall, and those in pages. */
export function inPages(words: readonly string[], rowsInPage: number): string[][][] {
  const rows: string[][] = [];
  let room = 0;
  for (const word of words) {
    const width = word.length + MARGIN;
    if (width > room) {
      rows.push([]);
      room = LETTERS_IN_ROW;
    }
    rows.at(-1)?.push(word);
    room -= width;
  }
  return range(Math.ceil(rows.length / rowsInPage)).map((page) =>
    rows.slice(page * rowsInPage, (page + 1) * rowsInPage),
  );
}
