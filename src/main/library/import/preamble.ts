import { isOneWord, withoutMarker } from './entries';
import { isHeading, isLabel, isPlainWordLabel, isRunOfWords, isWordLabel, labelOf } from './labels';
import { shareOf, textOf, type Row } from './sheet';

/** What stands above the words. */
export interface Preamble {
  /** How many rows it has, the header included. */
  length: number;
  header: Row | null;
}

const MAX_ROWS = 12;

/** `columnName` is what the user called the column of words, which may be all that marks a header. */
export function findPreamble(rows: Row[], cutAtSpaces: boolean, columnName?: string): Preamble {
  const labelled = findLabelledHeader(rows);
  if (labelled >= 0) return { length: labelled + 1, header: rows[labelled] ?? null };

  let length = lengthThroughLabel(rows);
  for (const row of rows.slice(length, MAX_ROWS)) {
    const below = rows.slice(length + 1);
    if (isHeader(row, below, cutAtSpaces, columnName)) return { length: length + 1, header: row };
    if (!isTitle(row, below, cutAtSpaces)) break;
    length++;
  }
  // A title directly over one column is its header as well.
  const isOneColumn = rows.slice(length - 1).every((row) => row.cells.length === 1);
  return { length, header: length > 0 && isOneColumn ? (rows[length - 1] ?? null) : null };
}

/** A row such as "No., Word, Meaning" is a header, whatever stands above it, if not more words. */
function findLabelledHeader(rows: Row[]): number {
  for (const [index, { cells }] of rows.slice(0, MAX_ROWS).entries()) {
    const texts = cells.map((cell) => cell.text);
    const labels = texts.filter(isLabel).length;
    const couldBeList = texts.length > 2 && texts.every(isOneWord) && !texts.some(isCapitalised);
    const isLabelled = texts.some(isWordLabel) && labels >= Math.max(2, texts.length / 2);
    const isWholeList = couldBeList && index === rows.length - 1 && labels < texts.length;
    if (isLabelled && !isWholeList) return index;
    if (couldBeList) break;
  }
  return -1;
}

/** A bare "Word" that comes before any word ends whatever notes stand above it. */
function lengthThroughLabel(rows: Row[]): number {
  const isBareWord = (row: Row): boolean => /^\p{L}+$/u.test(textOf(row));
  const first = rows.slice(0, MAX_ROWS).find(isBareWord);
  if (!first || !isPlainWordLabel(textOf(first))) return 0;
  const above = rows.slice(0, rows.indexOf(first));
  const areNotes = above.every(({ cells }) => cells.length <= 2) && first !== rows.at(-1);
  return areNotes && !above.some(isMarked) ? above.length + 1 : 0;
}

function isHeader(row: Row, below: Row[], cutAtSpaces: boolean, columnName?: string): boolean {
  const texts = row.cells.map((cell) => cell.text);
  if (below.length === 0) return false;
  // A letter or a number picks a column by its place.
  const name = labelOf(columnName ?? '');
  if (name.length > 1 && texts.some((text) => labelOf(text) === name)) return true;

  const isAsWide = shareOf(below, ({ cells }) => cells.length > texts.length) < 0.5;
  if (texts.length < 2 || !isAsWide || below[0]?.cells.length === 1) return false;
  if (texts.every(isLabel)) return true;
  if (cutAtSpaces) return false;
  if (texts.some(isLabel) && texts.every(isCapitalised) && !areCapitalised(below, 'all'))
    return true;
  if (texts.some(isPlainWordLabel) && !texts.some((text) => /\s\S+\s/.test(text))) return true;
  return (
    !texts.some(isNumber) &&
    (standsOverNumbers(row, below) || (texts.every(isCapitalised) && !areCapitalised(below, 'any')))
  );
}

/** Only a header has text where every row below has a number. */
function standsOverNumbers(row: Row, below: Row[]): boolean {
  const hasNumberIn = (column: number, { cells }: Row): boolean =>
    cells.some((cell) => cell.column === column && isNumber(cell.text));
  return row.cells.some(({ column }) => below.every((other) => hasNumberIn(column, other)));
}

function isTitle(row: Row, below: Row[], cutAtSpaces: boolean): boolean {
  const [next, afterNext] = below;
  const text = textOf(row);
  if (!/\p{L}/u.test(text)) return true;
  if (row.cells.length === 1 && isPlainWordLabel(text) && !isMarked(row)) return true;
  if (!next || isMarked(row) || isRunOfWords(text)) return false;

  const isLikeNext = next.cells.length === row.cells.length && isHeading(textOf(next));
  const words = row.cells.filter((cell) => isOneWord(cell.text)).length;
  const isLabelledList = words > 1 && isHeading(row.cells[0]?.text ?? '');
  if (isHeading(text) && !/:./.test(text)) return !isLabelledList && !(words > 0 && isLikeNext);
  if (row.cells.length > 1 && !cutAtSpaces) return false;
  if (/^[=-]{3,}$/.test(textOf(next)) || shareOf(below, isMarked) > 0.7) return true;

  // One word could be the list's first, so it takes two signs to call it a title.
  const standsOut = isCapitalised(text) && !areCapitalised(below, 'any');
  const standsApart = next.line > row.line + 1 && (!afterNext || afterNext.line === next.line + 1);
  const isNarrower = shareOf(below, ({ cells }) => cells.length > row.cells.length) > 0.7;
  if (cutAtSpaces) return standsOut && standsApart;
  const isPhrase = /^[^,;:=–—(]*$/.test(text) && !/\s-\s/.test(text) && /\s/.test(text);
  if (isPhrase) return standsOut || standsApart || isNarrower;
  return isOneWord(text) && standsOut && (standsApart || isNarrower || isLabel(text));
}

function isCapitalised(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text.slice(0, 20));
}

/** Whether most rows begin `any` or `all` of their one-word cells with a capital. */
function areCapitalised(rows: Row[], which: 'any' | 'all'): boolean {
  const test = ({ cells }: Row): boolean => {
    const words = cells.map((cell) => cell.text).filter(isOneWord);
    if (which === 'any') return words.length === 0 || words.some(isCapitalised);
    return words.every(isCapitalised);
  };
  return shareOf(rows, test) > 0.5;
}

function isNumber(text: string): boolean {
  return /^[\d.,)%-]+$/.test(text);
}

/** Whether a row begins with a number or a bullet. */
function isMarked(row: Row): boolean {
  const text = textOf(row);
  return withoutMarker(text) !== text;
}
