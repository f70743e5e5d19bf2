import { range } from '@shared/lists';
import { cleanText, isSameName, MAX_NAME_LENGTH } from '@shared/text';

// Turns whatever was copied from a register into the names that a class calls its pupils by.

interface FullName {
  given: string;
  family: string;
}

/** Where the names are. With no `family`, the `given` column may hold whole names. */
interface Columns {
  given: number;
  family?: number;
}

export interface PastedRoster {
  names: string[];
  /** Two columns of names with no headings, so only the teacher knows which is which. */
  mayBeSwapped: boolean;
}

const GIVEN_HEADING =
  /^((preferred|legal|pupil|student) )?(first|fore|given|christian) ?(names?)?$/;
const FAMILY_HEADING = /^((preferred|legal|pupil|student) )?(last|sur|family|second) ?(names?)?$/;
const NAME_HEADING =
  /^(((pupil|student|child|full|preferred)s? ?)?names?|pupils?|students?|child(ren)?)$/;
/** Spanish, French and German. */
const OTHER_GIVEN_HEADING = /^(nombres?|pr[ée]noms?|vornamen?|rufname)$/;
const OTHER_FAMILY_HEADING = /^((primer )?apellidos?|nom de famille|nachnamen?|familienname)$/;
const OTHER_NAME_HEADING = /^(alumn[oa]s?|alumno\/a|noms?|[ée]l[èe]ves?|namen|schüler(in|innen)?)$/;
/** Beside a column of given names, these head the family names. */
const PLAIN_NAME_HEADING = /^(nom|name)$/;
/** A register may have a title and a date above its headings. */
const ROWS_ABOVE_HEADINGS = 5;
const NAME = /^\p{L}[\p{L}\p{M} .,'’-]*$/u;
const NOT_A_NAME = /^(\p{L}|male|female|boy|girl|yes|no)$/iu;
const NUMBERING = /^(\d+[.)]?|[-*•])\s+/;
/** Fewer whole names than this were typed by hand, and are kept as they are. */
const FEWEST_TO_SHORTEN = 3;

export function readRoster(text: string, { swapped = false } = {}): PastedRoster {
  const rows = rowsOf(text);
  const headed = rows.slice(0, ROWS_ABOVE_HEADINGS).map(columnsByHeading);
  const headingRow = headed.findIndex((columns) => columns !== null);
  const body = rows.slice(headingRow + 1);
  const columns = headed[headingRow] ?? columnsByContent(body);
  const mayBeSwapped = headingRow < 0 && columns.family !== undefined;

  let people = body.map((cells) => ({
    given: cells[columns.given] ?? '',
    family: cells[columns.family ?? -1] ?? '',
  }));
  if (mayBeSwapped && swapped) {
    people = people.map(({ given, family }) => ({
      given: family || given,
      family: family && given,
    }));
  }
  people = people.filter(({ given }) => given !== '');
  if (columns.family === undefined) people = splitWholeNames(people);
  return { names: tellApart(people), mayBeSwapped };
}

function rowsOf(text: string): string[][] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const [only] = lines;
  // One line is a list of pupils, and not one pupil's columns.
  if (only && lines.length === 1) return only.split(/[\t;,]/).map((name) => [tidy(name)]);
  if (text.includes('\t')) return lines.map((line) => line.split('\t').map(tidy));
  // A file's commas have no space after them, where "Khan, Sam" has.
  const separator = /(?:;|,(?! ))(?=(?:[^"]*"[^"]*")*[^"]*$)/;
  return lines.map((line) => line.split(separator).map(tidy));
}

function tidy(cell: string): string {
  const unquoted = cell.trim().replace(/^"(.*)"$/, '$1');
  return cleanText(unquoted, Infinity).replace(NUMBERING, '');
}

function columnsByHeading(cells: string[]): Columns | null {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/['’:]/g, '').replace('_', ' '));
  const find = (pattern: RegExp): number | undefined => {
    // Christian is also somebody's name.
    const column = headings.findIndex((text) => text !== 'christian' && pattern.test(text));
    return column < 0 ? undefined : column;
  };
  const family = find(FAMILY_HEADING) ?? find(OTHER_FAMILY_HEADING);
  const otherGiven = find(OTHER_GIVEN_HEADING);
  if (otherGiven !== undefined) {
    return { given: otherGiven, family: family ?? find(PLAIN_NAME_HEADING) };
  }
  const given = find(GIVEN_HEADING) ?? find(NAME_HEADING) ?? find(OTHER_NAME_HEADING);
  return given === undefined ? null : { given, family };
}

/** The first two columns that hold names, and not numbers, dates, addresses or a sex. */
function columnsByContent(rows: string[][]): Columns {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const [given = 0, family] = range(width).filter((column) =>
    most(rows, (cells) => NAME.test(cells[column] ?? '') && !NOT_A_NAME.test(cells[column] ?? '')),
  );
  const holdsWholeNames = most(rows, (cells) => cells[given]?.includes(' ') ?? false);
  return holdsWholeNames ? { given } : { given, family };
}

function most<Item>(items: Item[], passes: (item: Item) => boolean): boolean {
  return items.filter(passes).length > items.length / 2;
}

/** "Sam Khan" and "Khan, Sam". In a list of first names, "Mary Jane" is left whole. */
function splitWholeNames(people: FullName[]): FullName[] {
  const shorten =
    people.length >= FEWEST_TO_SHORTEN && most(people, ({ given }) => given.includes(' '));
  return people.map((person) => {
    const [before = '', after] = person.given.split(/, */);
    if (after) return { given: after, family: before };
    const [first = '', ...rest] = before.split(' ');
    return shorten ? { given: first, family: rest.join(' ') } : { given: before, family: '' };
  });
}

/** First names, with as much of the surname as tells two Sams apart, or failing that a number. */
function tellApart(people: FullName[]): string[] {
  const names = people.map((person) => {
    const namesakes = people.filter(
      (other) => other !== person && isSameName(other.given, person.given),
    );
    const letters = [...person.family];
    const isShared = (start: string): boolean =>
      namesakes.some(({ family }) => family.toLowerCase().startsWith(start.toLowerCase()));
    const starts = range(letters.length + 1).map((length) => letters.slice(0, length).join(''));
    return withEnding(person.given, starts.find((start) => !isShared(start)) ?? person.family);
  });
  return names.map((name, position) => {
    const earlier = names.slice(0, position).filter((other) => isSameName(other, name)).length;
    return earlier === 0 ? name : withEnding(name, String(earlier + 1));
  });
}

/** A long name gives way to the ending that tells it apart. */
function withEnding(name: string, ending: string): string {
  const end = cleanText(ending, MAX_NAME_LENGTH / 2);
  return end
    ? `${cleanText(name, MAX_NAME_LENGTH - end.length - 1)} ${end}`
    : cleanText(name, MAX_NAME_LENGTH);
}
