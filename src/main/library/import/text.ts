import { CsvError, parse } from 'csv-parse/sync';
import { type Document, type Sheet, withPlainLineEnds } from './document';

/** In the order that settles a tied vote. `aligned` is two spaces or more; `none` cuts nothing. */
const SEPARATORS = ['\t', ';', ',', '|', 'aligned', 'none', 'space'] as const;
export type Separator = (typeof SEPARATORS)[number];

const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 400;

/** Text becomes one sheet, cut at whichever separator most of its lines have. */
export function sheetsOf(document: Document): Sheet[] {
  if (document.kind === 'sheets') return document.sheets;
  const { text, separator } = plainText(document.text);
  const rows = cut(text, separator ?? elect(firstLines(text).map(voteOf)));
  return [{ name: '', rows }];
}

/** With `\n` for every line end. Excel takes the separator from a first line such as `sep=;`. */
export function plainText(file: string): { text: string; separator?: Separator } {
  const text = withPlainLineEnds(file.normalize());
  const [line = '', sign] = /^"?sep=(.)"?(?=\n)/i.exec(text) ?? [];
  return { text: text.slice(line.length), separator: SEPARATORS.find((each) => each === sign) };
}

/** Enough of the lines that have letters to tell how a text is laid out. */
export function firstLines(text: string): string[] {
  return text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH).trimEnd());
}

/** A tab or a semicolon is seldom part of a cell, as the comma of "Okafor, Ada" is. */
function voteOf(line: string): Separator {
  const unquoted = line.replace(/"[^"]*"/g, 'x');
  const sign = (['\t', ';', '|', ','] as const).find((each) => unquoted.includes(each));
  return sign ?? (/\S {3,}\S/.test(unquoted) ? 'aligned' : 'none');
}

/** The first vote may be a title's, and loses to any other. */
export function elect(votes: (Separator | null)[]): Separator {
  const weight = (separator: Separator): number =>
    votes.filter((vote) => vote === separator).length - (votes[0] === separator ? 0.5 : 0);
  return SEPARATORS.reduce((best, each) => (weight(each) > weight(best) ? each : best), 'none');
}

export function cut(text: string, separator: Separator): string[][] {
  const lines = (): string[] => text.replace(/\n$/, '').split('\n');
  if (separator === 'none') return lines().map((line) => [line]);
  if (separator === 'space') return lines().map((line) => line.trim().split(/\s+/));
  if (separator === 'aligned') return lines().map((line) => line.trim().split(/\s{2,}|\t/));
  const unquoted = (): string[][] => lines().map((line) => line.split(separator));
  if (!text.includes('"')) return unquoted();
  try {
    return quotedRows(text, separator);
  } catch (error) {
    // A quote that never closes is only a quotation mark.
    if (error instanceof CsvError) return unquoted();
    throw error;
  }
}

function quotedRows(text: string, delimiter: string): string[][] {
  const records: string[][] = parse(text.replaceAll(`${delimiter} "`, `${delimiter}"`), {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
  });
  // A blank row stands for each further line of a cell, so that line numbers hold.
  return records.flatMap((cells) => [cells, ...(cells.join('').match(/\n/g) ?? []).map(() => [])]);
}
