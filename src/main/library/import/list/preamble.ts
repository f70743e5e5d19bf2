import { isOneWord, withoutMarker } from './entries';
import { isHeading, isLabel, isPlainWordLabel, isRunOfWords, isWordLabel, labelOf } from './labels';
import { hasLetters, isCapitalised, type ListSheet, type Row, shareOf } from './rows';

/** What stands above the words. */
export interface Preamble {
  /** How many rows it has, the header included. */
  length: number;
  header?: Row;
}

const MAX_ROWS = 12;

export function findPreamble(rows: Row[], sheet: ListSheet): Preamble {
  if (sheet.startsWithHeader === false) return { length: 0 };
  const labelled = sheet.startsWithHeader ? 0 : findLabelledHeader(rows);
  if (labelled >= 0) return { length: labelled + 1, header: rows[labelled] };

  let length = lengthThroughLabel(rows);
  for (const row of rows.slice(length, MAX_ROWS)) {
    const below = rows.slice(length + 1);
    if (isHeader(row, below, sheet)) return { length: length + 1, header: row };
    if (!isTitle(row, below, sheet)) break;
    length++;
  }
  // A title directly over one column is its header as well.
  const isOneColumn = rows.slice(length - 1).every(({ texts }) => texts.length === 1);
  return { length, header: isOneColumn ? rows[length - 1] : undefined };
}

/** A row such as "No., Word, Meaning" is a header, whatever stands above it, if not more words. */
function findLabelledHeader(rows: Row[]): number {
  for (const [index, { texts }] of rows.slice(0, MAX_ROWS).entries()) {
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
  const at = rows.slice(0, MAX_ROWS).findIndex(({ text }) => /^\p{L}+$/u.test(text));
  if (!isPlainWordLabel(rows[at]?.text ?? '') || at === rows.length - 1) return 0;
  return rows.slice(0, at).every((row) => row.texts.length <= 2 && !isMarked(row)) ? at + 1 : 0;
}

function isHeader(row: Row, below: Row[], { askedFor = '', isCutAtSpaces }: ListSheet): boolean {
  const { texts } = row;
  if (below.length === 0) return false;
  // A letter or a number picks a column by its place.
  const name = labelOf(askedFor);
  if (name.length > 1 && texts.some((text) => labelOf(text) === name)) return true;

  const isAsWide = shareOf(below, (other) => other.texts.length > texts.length) < 0.5;
  if (texts.length < 2 || !isAsWide || below[0]?.texts.length === 1) return false;
  if (texts.every(isLabel)) return true;
  if (isCutAtSpaces) return false;
  const hasCapitals = texts.every(isCapitalised);
  if (hasCapitals && texts.some(isLabel) && !areCapitalised(below, 'every')) return true;
  if (texts.some(isPlainWordLabel) && !texts.some((text) => /\s\S+\s/.test(text))) return true;
  if (texts.some(isNumber)) return false;
  const standsOverNumbers = row.cells.some(
    (text, column) => text && below.every(({ cells }) => isNumber(cells[column] ?? '')),
  );
  return standsOverNumbers || (hasCapitals && !areCapitalised(below, 'some'));
}

function isTitle(row: Row, below: Row[], { isCutAtSpaces }: ListSheet): boolean {
  const [next, afterNext] = below;
  const { text, texts, index } = row;
  if (!hasLetters(text)) return true;
  if (texts.length === 1 && isPlainWordLabel(text) && !isMarked(row)) return true;
  if (!next || isMarked(row) || isRunOfWords(text)) return false;

  const isLikeNext = next.texts.length === texts.length && isHeading(next.text);
  const words = texts.filter(isOneWord).length;
  const isLabelledList = words > 1 && isHeading(texts[0] ?? '');
  if (isHeading(text) && !/:./.test(text)) return !isLabelledList && !(words > 0 && isLikeNext);
  if (texts.length > 1 && !isCutAtSpaces) return false;
  if (/^[=-]{3,}$/.test(next.text) || shareOf(below, isMarked) > 0.7) return true;

  // One word could be the list's first, so it takes two signs to call it a title.
  const standsOut = isCapitalised(text) && !areCapitalised(below, 'some');
  const standsApart = next.index > index + 1 && (!afterNext || afterNext.index === next.index + 1);
  const isNarrower = shareOf(below, (other) => other.texts.length > texts.length) > 0.7;
  if (isCutAtSpaces) return standsOut && standsApart;
  const isPhrase = /^[^,;:=–—(]*$/.test(text) && !/\s-\s/.test(text) && /\s/.test(text);
  if (isPhrase) return standsOut || standsApart || isNarrower;
  return isOneWord(text) && standsOut && (standsApart || isNarrower || isLabel(text));
}

/** Whether most rows begin `some` or `every` one of their one-word cells with a capital. */
function areCapitalised(rows: Row[], which: 'some' | 'every'): boolean {
  const test = ({ texts }: Row): boolean => {
    const words = texts.filter(isOneWord);
    return words.length === 0 || words[which](isCapitalised);
  };
  return shareOf(rows, test) > 0.5;
}

const isNumber = (text: string): boolean => /^[\d.,)%-]+$/.test(text);

/** Whether a row begins with a number or a bullet. */
const isMarked = ({ text }: Row): boolean => withoutMarker(text) !== text;
