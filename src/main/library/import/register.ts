import {
  type Choices,
  type ColumnRole,
  type Layout,
  PREVIEW_ROWS,
  type PreviewRow,
  type RegisterPreview,
  type Skipped,
} from '@shared/library/import';
import { range } from '@shared/lists';
import { cleanText, withoutFillers } from '@shared/text';
import { type Document, type Sheet, unmarked } from './document';
import { isFirstName, opensTwoPartName } from './first-names';
import {
  EMAIL,
  type FullName,
  type NameOrder,
  nicknameIn,
  splitName,
  tellApart,
  withoutAsides,
} from './pupil-names';
import { cellsIn, guessColumns, headingOf, headingRowOf, isName, most } from './register-columns';
import { cut, plainText, sheetsOf } from './text';

// Reads a school's register, in whatever layout, as a class's pupils.

const NUMBERING = /^(\d+[.)]?|[-*•])\s+|^\d+[.)](?=\p{L})/u;
/** A school's list of users says which of them are adults. */
const ADULT = /^(teacher|parent|guardian|relative|aide|administrator|staff)$/i;
/** Room for a whole class on one line. */
const LONGEST_CELL = 1000;
/** Fewer whole names than this were typed by hand, and are kept as they are. */
const FEWEST_TO_SHORTEN = 3;

interface ListedPupil extends FullName {
  group?: string;
}

interface ReadRow extends Omit<PreviewRow, 'gives'> {
  people: ListedPupil[];
}

export function previewRegister(document: Document, choices: Choices = {}): RegisterPreview {
  const sheets = sheetsIn(document);
  const tables = sheets.map(({ rows }) => rows.map((cells) => cells.map(tidy)));
  const layout = guessRegister(tables, choices);
  const rows = readRegister(tables[layout.sheet] ?? [], layout.columns, choices.rows);
  const people = rows.flatMap((row) => row.people);
  const names = tellApart(people);
  const unshown = names.slice();
  return {
    sheets: sheets.map(({ name }) => name),
    layout,
    rows: rows
      .slice(0, PREVIEW_ROWS)
      .map(({ people: own, ...row }) => ({ ...row, gives: unshown.splice(0, own.length) })),
    rowCount: rows.length,
    skipped: skippedIn(rows),
    pupils: names.map((name, position) => ({ name, group: people[position]?.group })),
  };
}

/** A comma and a space part columns only if they part headings: "Khan, Sam" is one name. */
function sheetsIn(document: Document): Sheet[] {
  const sheets = sheetsOf(document);
  if (document.kind === 'sheets' || /[\t;|]|^"|,\S/m.test(document.text)) return sheets;
  const rows = sheets[0]?.rows ?? [];
  const headings = rows[headingRowOf(rows)] ?? [];
  const isColumns = headings.length > 1 && !headingOf(headings.join());
  if (isColumns || !document.text.includes(',')) return sheets;
  return [{ name: '', rows: cut(plainText(document.text).text, 'none') }];
}

function tidy(cell: string): string {
  const text = withoutFillers(cell.slice(0, LONGEST_CELL));
  return cleanText(text, LONGEST_CELL).replace(NUMBERING, '');
}

function guessRegister(tables: string[][][], choices: Choices): Layout {
  const scores = tables.map((rows) => {
    const read = readRegister(rows, guessColumns(rows).columns);
    const hasPupils = read.some(({ people }) => people.length > 0);
    return hasPupils ? 1 + Number(headingRowOf(rows) >= 0) : 0;
  });
  const best = Math.max(0, ...scores);
  const sheet = choices.sheet ?? Math.max(0, scores.indexOf(best));
  if (choices.columns) return { sheet, columns: choices.columns, isUnsure: false };

  const { columns, isUnsure } = guessColumns(tables[sheet] ?? []);
  const hasRival = choices.sheet === undefined && scores.lastIndexOf(best) > sheet;
  return { sheet, columns, isUnsure: isUnsure || hasRival };
}

function readRegister(
  rows: string[][],
  columns: ColumnRole[],
  wanted: Choices['rows'] = {},
): ReadRow[] {
  const headingRow = headingRowOf(rows);
  const read = rowReader(rows.slice(headingRow + 1), rows[headingRow] ?? [], columns);
  const headings = rows[headingRow]?.join();
  const roleColumn = rows[headingRow]?.findIndex((cell) => /^(role|(user ?)?type)$/i.test(cell));
  const seen = new Set<string>();

  return rows.map((marked, index) => {
    const cells = unmarked(marked);
    const row = { index, cells, people: [] };
    const line = marked.join();
    if (!cells.some(Boolean)) return row;
    const { people, areNames } = read(cells);
    const isRepeat = seen.has(line) && people.every(({ family }) => family !== '');
    seen.add(line);

    if (wanted[index] === false) return { ...row, skipped: 'unwanted' };
    if (wanted[index] && people.length > 0) return { ...row, people };
    const isHeading = index <= headingRow || line === headings || cells[0] !== marked[0];
    if (isHeading) return { ...row, skipped: 'heading' };
    const isAdult = ADULT.test(cells[roleColumn ?? -1] ?? '');
    if (people.length === 0 || !areNames || isAdult) return { ...row, skipped: 'nameless' };
    return isRepeat ? { ...row, skipped: 'repeat' } : { ...row, people };
  });
}

function rowReader(
  body: string[][],
  headings: string[],
  columns: ColumnRole[],
): (cells: string[]) => { people: ListedPupil[]; areNames: boolean } {
  const having = (role: ColumnRole): number[] =>
    range(columns.length).filter((column) => columns[column] === role);
  const rank = (column: number): number => (headingOf(headings[column] ?? '')?.isPreferred ? 0 : 1);
  const givens = having('first-name').sort((one, other) => rank(one) - rank(other));
  const [surnames, groups, named] = [having('surname'), having('group'), having('name')];
  // A column of surnames with no other names must hold whole names, surname first.
  const isSurnamesOnly = givens.length + named.length === 0;
  const wholes = (isSurnamesOnly ? surnames.slice(0, 1) : named).map((column) => {
    const entries = cellsIn(body, column);
    const isSurnameFirst = isSurnamesOnly || headingOf(headings[column] ?? '')?.isSurnameFirst;
    const order = surnames.length > 0 ? 'given-only' : orderOf(entries, headings.length > 0);
    return {
      column,
      order: isSurnameFirst ? 'surname-first' : order,
      isList: areLists(entries),
    } as const;
  });

  return (cells) => {
    const textIn = (among: number[]): string[] => among.flatMap((column) => cells[column] || []);
    const [given] = textIn(givens);
    const [group] = textIn(groups);
    const family = isSurnamesOnly ? '' : textIn(surnames).join(' ');
    const entries = wholes.flatMap(({ column, order, isList }) => {
      const texts = textIn([column]).flatMap((text) => (isList ? listedIn(text) : text));
      return texts.map((text) => ({ text, ...splitName(text, order) }));
    });
    const kept = given ? [besideSurname(given, family || (entries[0]?.family ?? ''))] : entries;
    return {
      people: kept.map((each) => ({
        given: nicknameIn(each.text) ?? each.given,
        family: family || each.family,
        group,
      })),
      areNames:
        kept.some(({ text }) => isName(text) || EMAIL.test(text)) && !/^student$/i.test(family),
    };
  };
}

/** A preferred name is sometimes given with the surname. */
function besideSurname(text: string, family: string): FullName & { text: string } {
  const name = withoutAsides(text);
  const given = name.endsWith(` ${family}`) ? name.slice(0, -family.length - 1) : name;
  return { text, given, family };
}

/** In a list of first names, "Mary Jane" is left whole. */
function orderOf(cells: string[], isHeaded: boolean): NameOrder {
  const names = (areLists(cells) ? cells.flatMap(listedIn) : cells).filter(isName);
  const words = names.map((name) => withoutAsides(name).split(' '));
  const isTyped = !isHeaded && names.length < FEWEST_TO_SHORTEN;
  const hasSurname = ([first, ...rest]: string[]): boolean =>
    rest.length > (opensTwoPartName(first) && isFirstName(rest[0]) ? 1 : 0);
  if (isTyped || !most(words, hasSurname)) return 'given-only';
  const knownAt = (place: number): number =>
    words.filter((each) => isFirstName(each.at(place))).length;
  return knownAt(-1) > 2 * knownAt(0) + 1 ? 'surname-first' : 'given-first';
}

function listedIn(cell: string): string[] {
  return cell.split(/ ?[,;] ?| and /).filter(Boolean);
}

/** Whether commas part pupils, and not a surname from a first name. */
function areLists(cells: string[]): boolean {
  const names = cells.filter(isName);
  return names.length === 1 || most(names, (cell) => listedIn(withoutAsides(cell)).length > 2);
}

function skippedIn(rows: ReadRow[]): Skipped[] {
  const reasons = new Set(rows.flatMap(({ skipped }) => skipped ?? []));
  return [...reasons].map((reason) => {
    const own = rows.filter(({ skipped }) => skipped === reason);
    const examples = own.slice(0, PREVIEW_ROWS).map(({ index, cells }) => ({
      line: index + 1,
      text: cleanText(cells.join(' '), 60),
    }));
    return { reason, count: own.length, examples };
  });
}
