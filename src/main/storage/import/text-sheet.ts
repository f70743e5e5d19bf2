import { Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { MAX_IMPORT_WORDS } from '@shared/word-import';
import type { Pacer } from '../pacer';
import { GLOSS_MARK, withoutMarker } from './entries';
import { isHeading } from './labels';
import { ImportError, TOO_MANY_WORDS, type Cell, type Row, type Sheet } from './sheet';

/** In the order that settles a tied vote. With `none`, a line is one cell. */
const SEPARATORS = ['\t', ';', ',', '|', 'aligned', 'none', 'space'] as const;
type Separator = (typeof SEPARATORS)[number];

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 400;
/** Room for the titles and headings of a list that is right at the limit. */
const SPARE_LINES = 100;
/** A list on one endless line is handed on in rows of this many cells. */
const MAX_CELLS = 1000;
const CHUNK_BYTES = 16 * 1024;

/** Thrown when a quotation mark is never closed, so that it was not a CSV quote after all. */
export class StrayQuote extends Error {}

export function textSheet(file: string, pacer: Pacer, quotes: 'csv' | 'plain'): Sheet {
  refuseTooManyLines(file);
  // Excel takes the separator from a first line such as `sep=;`.
  const declared = /^"?sep=([\t;,|])"?(?=\n)/i.exec(file);
  const text = file.slice(declared?.[0].length);
  const separator = (declared?.[1] as Separator | undefined) ?? chooseSeparator(text);
  const isQuoted = quotes === 'csv' && separator.length === 1 && text.includes('"');
  return {
    name: '',
    cutAtSpaces: separator === 'space',
    rows: () => (isQuoted ? csvRows : plainRows)(text, separator, pacer),
  };
}

function refuseTooManyLines(text: string): void {
  const filledLine = /\p{L}[^\n]*/gu;
  for (let count = 1; filledLine.test(text); count++) {
    if (count > MAX_IMPORT_WORDS + SPARE_LINES) throw new ImportError(TOO_MANY_WORDS);
  }
}

/** Each line votes for the first separator in it, so that the commas of meanings do not count. */
function chooseSeparator(text: string): Separator {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]*/g)) {
    if (/\p{L}/u.test(line)) lines.push(line.slice(0, SAMPLE_LINE_LENGTH).trimEnd());
    if (lines.length === SAMPLE_LINES) break;
  }
  const votes = lines.map(firstSeparator);
  // The first line may be a title, and is outvoted by any other.
  const weight = (separator: Separator): number =>
    votes.filter((vote) => vote === separator).length - (votes[0] === separator ? 0.5 : 0);
  return SEPARATORS.reduce((best, each) => (weight(each) > weight(best) ? each : best), 'none');
}

function firstSeparator(line: string): Separator | null {
  const unquoted = line.replace(/"[^"]*"/g, 'x');
  if (/^\s*\S+\t/.test(unquoted) && !/[,;|]/.test(unquoted.split('\t', 1).join())) return '\t';
  const text = withoutMarker(unquoted.replace(/^ +/, '').replace(/^(?=[\t;,|])/, 'x'));
  const found = /[\t;,|]|(?<=\S) {2,}(?=[^\s,;|=–—-])/.exec(text);
  const gloss = GLOSS_MARK.exec(text);
  if (gloss && !(found && found.index < gloss.index)) {
    const [head, tail] = [text.slice(0, gloss.index), text.slice(gloss.index + 1)];
    return isHeading(head) && /^(\s+\p{L}+){3,}$/u.test(tail) ? 'space' : 'none';
  }
  if (found) return found[0].startsWith(' ') ? 'aligned' : (found[0] as Separator);
  if (isHeading(line)) return null;
  return /\S\s+\S/.test(text) ? 'space' : 'none';
}

async function* plainRows(text: string, separator: Separator, pacer: Pacer): AsyncGenerator<Row> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    for (const row of rowsOf(line, cut(text.slice(start, end), separator))) yield row;
    start = end + 1;
    pacer.reached(start / text.length);
    if (pacer.needsRest) await pacer.rest();
  }
}

function* cut(line: string, separator: Separator): Generator<string> {
  if (separator === 'none') return yield line;
  if (separator === 'space') {
    const heading = /^[^:]{1,80}:/.exec(line)?.[0] ?? (isHeading(line) ? line : '');
    if (heading) yield heading;
    for (const [piece] of line.slice(heading.length).matchAll(/\S+/g)) yield piece;
    return;
  }
  const between = separator === 'aligned' ? /\t| {2,}/g : new RegExp(`[${separator}]`, 'g');
  const text = separator === 'aligned' ? line.trim() : line;
  let start = 0;
  for (const found of text.matchAll(between)) {
    yield text.slice(start, found.index);
    start = found.index + found[0].length;
  }
  yield text.slice(start);
}

async function* csvRows(text: string, delimiter: string, pacer: Pacer): AsyncGenerator<Row> {
  const bytes = Buffer.from(text);
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      yield bytes.subarray(start, start + CHUNK_BYTES);
      pacer.reached(start / bytes.length);
      if (pacer.needsRest) await pacer.rest();
    }
  }
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  });
  const records: AsyncIterable<string[]> = Readable.from(chunks()).compose(parser);
  try {
    let line = 1;
    for await (const record of records) {
      for (const row of rowsOf(line, record)) yield row;
      line += record.join('').split('\n').length;
    }
  } catch (error) {
    throw error instanceof CsvError ? new StrayQuote() : error;
  }
}

function* rowsOf(line: number, texts: Iterable<string>): Generator<Row> {
  let cells: Cell[] = [];
  let column = 0;
  for (const untrimmed of texts) {
    const text = untrimmed.trim();
    if (text) cells.push({ column, text });
    column++;
    if (cells.length === MAX_CELLS) {
      yield { line, cells };
      cells = [];
    }
  }
  if (cells.length > 0) yield { line, cells };
}
