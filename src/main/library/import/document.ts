export interface Sheet {
  name: string;
  /** As they came, blank ones too, so that an index is a line number less one. */
  rows: string[][];
}

/** What a file holds, before anything is made of it. */
export type Document = { kind: 'text'; text: string } | { kind: 'sheets'; sheets: Sheet[] };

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
