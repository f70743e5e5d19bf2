export interface Sheet {
  name: string;
  /** As they came, blank ones too, so that an index is a line number less one. */
  rows: string[][];
}

/** What a file holds, before anything is made of it. */
export type Document = { kind: 'text'; text: string } | { kind: 'sheets'; sheets: Sheet[] };

/** As in a spreadsheet: A to Z, then AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

/** With `\n` for every kind of line end. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
}

/** A heading is marked as in Markdown. The mark is for the readers, and nobody is shown it. */
export function asHeading(line: string): string {
  return `# ${line}`;
}

export function withoutHeadingMark(text: string): string {
  return text.replace(/^#+ +/, '');
}

/** A row as it is shown. Only its first cell can be a heading. */
export function unmarked(cells: string[]): string[] {
  return cells.map((cell, at) => (at === 0 ? withoutHeadingMark(cell) : cell));
}
