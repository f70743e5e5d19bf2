import { shareOf } from './sheet';
import type { Separator } from './text-rows';

/** What the first lines of a program's file say about the rest. */
export interface Dialect {
  /** The file with those lines left blank. */
  text: string;
  separator?: Separator;
  /** Columns, from 0, that hold the program's own records. */
  hiddenColumns?: Set<number>;
  startsWithHeader?: boolean;
  /** Matches what follows a word and is no part of the list. */
  codes?: RegExp;
}

const ANKI_HEADER =
  /^(?:#(?:separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):.*\n){1,20}/i;
const ANKI_SEPARATORS: [string, Separator][] = [
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', 'space'],
];
const SAMPLE_LENGTH = 4096;

export function dialectOf(file: string): Dialect {
  return excel(file) ?? anki(file) ?? hunspell(file) ?? markdown(file) ?? { text: file };
}

const blanked = (lines: string): string => lines.replace(/.+/g, '');

/** Excel takes the separator from a first line such as `sep=;`. */
function excel(file: string): Dialect | null {
  const declared = /^"?sep=([\t;,|])"?(?=\n)/i.exec(file);
  return declared && { text: file.slice(declared[0].length), separator: declared[1] as Separator };
}

function anki(file: string): Dialect | null {
  const header = ANKI_HEADER.exec(file)?.[0];
  if (!header) return null;
  const named = /^#separator:(.*)/im.exec(header)?.[1] ?? '';
  const separator = ANKI_SEPARATORS.find(
    ([name, sign]) => name === named.trim().toLowerCase() || sign === named,
  )?.[1];
  // A spreadsheet that saves the file with commas leaves the line about tabs as it was.
  const cards = file.slice(header.length, header.length + SAMPLE_LENGTH);
  const isOutdated = separator === '\t' && !cards.includes('\t');
  const hidden = [...header.matchAll(/^#\w+ column: *(\d+)/gim)];
  return {
    text: header.replace(/^#(?:columns:|.*)/gim, '') + file.slice(header.length),
    separator: isOutdated ? undefined : separator,
    hiddenColumns: new Set(hidden.map(([, number]) => Number(number) - 1)),
    startsWithHeader: /^#columns:.*\p{L}/imu.test(header),
  };
}

/** A count, and then words with flags. A list of "woman/women" under a number is not one. */
function hunspell(file: string): Dialect | null {
  if (!/^\d+ *\n/.test(file)) return null;
  const slashed = file.slice(0, SAMPLE_LENGTH).match(/\/\S+/g) ?? [];
  if (shareOf(slashed, (flags) => !/^\/\p{L}\p{Ll}{2,}$/u.test(flags)) <= 0.5) return null;
  return { text: file, separator: 'none', codes: /[/\t].*| [a-z]{2}:.*/g };
}

/** Front matter: settings between two rules at the top. */
function markdown(file: string): Dialect | null {
  const matter = /^---\n(?:[\w-]+:.*\n){1,20}---\n/.exec(file)?.[0];
  return matter ? { text: blanked(matter) + file.slice(matter.length) } : null;
}
