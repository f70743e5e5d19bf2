import type { Pacer } from '@main/pacer';
import { isHeading, isRunOfWords } from './labels';
import type { Cell, Row } from './sheet';

// Not a CSV library, because most lists are not CSV: their rows are ragged and their quotes stray.

/** `aligned` is two spaces or more. With `none`, a line is one cell. */
export type Separator = '\t' | ';' | ',' | '|' | ':' | 'aligned' | 'space' | 'none';

/** A list on one endless line is handed on in rows of this many cells. */
const MAX_CELLS = 1000;
const MAX_HEADING_LENGTH = 120;

/** Matches one cell and what ends it. Its groups are quoted text, plain text and a line end. */
function cellPattern(separator: Separator): RegExp {
  if (separator === 'none') return /()([^\n]*)(\n?)/y;
  if (separator === 'space') return /()[^\S\n]*(\S*)[^\S\n]*(\n?)/y;
  if (separator === 'aligned') return /()[ \t]*([^\n]*?)(?:[ \t]*(\n)|\t| {2}|$)/y;
  // A quote that does not close right before a separator is only a quotation mark.
  const quoted = ' *"((?:[^"]*""){0,100}[^"]*)" *';
  return new RegExp(`(?:${quoted}|([^${separator}\\n]*))(?:[${separator}]|(\\n)|$)`, 'y');
}

export async function* textRows(
  text: string,
  separator: Separator,
  pacer: Pacer,
): AsyncGenerator<Row> {
  const pattern = cellPattern(separator);
  let row: Row = { line: 1, cells: [] };
  let [line, column] = [1, 0];

  while (pattern.lastIndex < text.length) {
    const heading = separator === 'space' && column === 0 && headingAt(text, pattern.lastIndex);
    if (heading) {
      row.cells.push({ column: column++, text: heading.trim() });
      pattern.lastIndex += heading.length;
    }
    const [, quoted, plain = '', lineEnd] = pattern.exec(text) ?? [];
    const cell: Cell = { column: column++, text: (quoted?.replaceAll('""', '"') || plain).trim() };
    if (cell.text) row.cells.push(cell);
    if (quoted?.includes('\n')) line += quoted.split('\n').length - 1;
    if (lineEnd) [line, column] = [line + 1, 0];

    if (lineEnd || row.cells.length >= MAX_CELLS) {
      if (row.cells.length > 0) yield cutIfRun(row, separator);
      row = { line, cells: [] };
    }
    pacer.reached(pattern.lastIndex / text.length);
    if (pacer.needsRest) await pacer.rest();
  }
  if (row.cells.length > 0) yield cutIfRun(row, separator);
}

/** One line may have only spaces between its words, whatever the other lines have. */
function cutIfRun(row: Row, separator: Separator): Row {
  const [only, second] = row.cells;
  if (second || only?.column !== 0 || !isRunOfWords(only.text)) return row;
  const words = only.text.split(/ +/);
  // Where each line is one entry, "hot air balloon" is one too.
  if (words.length < (separator === 'none' ? 4 : 3)) return row;
  return { line: row.line, cells: words.map((text, column) => ({ column, text })) };
}

/** The heading that a line begins with, which must not be cut into words: "Week 1:". */
function headingAt(text: string, start: number): string {
  const [line = ''] = text.slice(start, start + MAX_HEADING_LENGTH + 1).split('\n', 1);
  const label = /^[^:]+:/.exec(line)?.[0];
  return label ?? (line.length <= MAX_HEADING_LENGTH && isHeading(line) ? line : '');
}
