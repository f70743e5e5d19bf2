import type { ColumnRole } from '@shared/library/import';
import { range } from '@shared/lists';
import { foldWord } from '@shared/text';
import { isFirstName } from './first-names';
import { EMAIL, isInCapitals, withoutAsides } from './pupil-names';

// What a register's columns hold: by their headings, in four languages, or else by their cells.

const FILLER =
  /\b(pupils?|students?|child(ren)?s?|legal|official|full|complete?o?|alumn[oa]s?|estudiantes?|eleves?|schuler(in|innen)?|in|innen|kind|enfant|and|de|del|du|la|et|und|of|[adlsy])\b/g;
const PREFERRED =
  /\b(preferred|chosen|known as|goes by|nick ?name|rufname|usage|usuel|preferido)\b/;
const GIVEN = /\b((first|fore|given)( ?names?)?|christian names?|nombres?|prenoms?|vornamen?)\b/;
const FAMILY =
  /\b((last|sur|family|second)( ?names?)?|apellidos?|nom famille|(nach|familien|lang|long ?)namen?)\b/;
const PLAIN = /\b(names?|noms?|namen)\b/;
const DETAIL = /\b(primero?|segundo|[mp]aterno|middle|initial|1(er)?|o)\b/g;
const GROUP = /^((spelling|phonics|ability) )?(group|set|grupo|groupe|gruppe)( (name|ortho\w+))?$/;

const NAME = /^\p{L}[\p{L}\p{M}\p{Cf} .,'’`-]*( \d\d?)?$/u;
const SEX_OR_ANSWER =
  /^(\p{L}|(fe)?male|boy|girl|yes|no|true|false|(masculin|fem[ei]nin)o?|fille|garcon|mannlich|weiblich)$/u;
/** Words of titles, totals and staff, and of the pupils that a system makes up. */
const NOT_A_PUPIL =
  /\b(totale?s?|totaux|average|points|count|boys|girls|class|classe|clase|klasse(nliste)?|grade|year|room|group|grupo|groupe|gruppe|liste?|lista|register|roster|school|primary|elementary|academy|ecole|colegio|\w*schule|teacher|student|pupils|printed|mrs?|ms|miss|mme|sra|frau|herr|moyenne|effectif|promedio|gesamt|summe|anzahl)\b/;

/** A register may have a title, a date and a school's address above its headings. */
const ROWS_ABOVE_HEADINGS = 15;
/** The share of known first names by which one bare column must beat another. */
const CLEAR_LEAD = 0.25;

export interface Heading {
  role: ColumnRole;
  isPreferred?: boolean;
  isSurnameFirst?: boolean;
  /** "Name" or "Nom", which beside first names means the surname. */
  isPlain?: boolean;
}

export function headingOf(cell: string): Heading | undefined {
  const spaced = foldWord(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const words = spaced.replace(/['’]s\b/g, '').replace(/[^\p{L}\d#]+/gu, ' ');
  const text = words.replace(FILLER, '').replace(/ +/g, ' ').trim();
  if (GROUP.test(text)) return { role: 'group' };
  if (text === '') {
    return /pupil|student|child|alumn|estud|eleve|schuler/.test(words)
      ? { role: 'name' }
      : undefined;
  }
  const rest = [PREFERRED, FAMILY, GIVEN, PLAIN, PLAIN].reduce(
    (left, part) => left.replace(part, ''),
    text,
  );
  // "Parent's first name" and "Class name" are about somebody else.
  if (rest === text || rest.replace(DETAIL, '').trim() !== '') return undefined;

  const isPreferred = PREFERRED.test(text);
  const given = text.search(GIVEN);
  const family =
    text.search(FAMILY) < 0 ? text.search(/\bnoms?\b|^name(?= vor)/) : text.search(FAMILY);
  if (given >= 0 && family >= 0) return { role: 'name', isSurnameFirst: family < given };
  if (FAMILY.test(text) || (family >= 0 && isPreferred)) return { role: 'surname' };
  if (given >= 0 || isPreferred) return { role: 'first-name', isPreferred };
  return /middle/.test(text) ? undefined : { role: 'name', isPlain: /^(nom|name)$/.test(text) };
}

/** The index of the row of headings, or -1. Of a title such as "Pupils" and the headings, the latter. */
export function headingRowOf(rows: string[][]): number {
  const counts = rows
    .slice(0, ROWS_ABOVE_HEADINGS)
    .map((cells) => cells.map(headingOf).filter((each) => each && each.role !== 'group').length)
    .map((count, index) => (count > 0 ? count + (rows[index]?.filter(Boolean).length ?? 0) : 0));
  const most = Math.max(0, ...counts);
  const index = most > 0 ? counts.indexOf(most) : -1;
  // Below the first pupils, "Student" or "Last" is a cell like any other.
  const isWide = (cells: string[]): boolean =>
    cells.filter(Boolean).length >= (rows[index]?.filter(Boolean).length ?? 0);
  const above = rows.slice(0, Math.max(0, index));
  return above.some((cells) => isWide(cells) && cells.some(isFirstName)) ? -1 : index;
}

export function isName(cell: string): boolean {
  const name = withoutAsides(cell);
  // Such a word is a surname when it goes with a first name, as in "Zoe Herr" or "Herr, Zoe".
  const given = name.split(', ').at(-1) ?? '';
  const isSurname = isFirstName(given) && !/['’]s\b/.test(name);
  return NAME.test(name) && (isSurname || !NOT_A_PUPIL.test(foldWord(name)));
}

export function most<Item>(items: Item[], passes: (item: Item) => boolean): boolean {
  return items.filter(passes).length > items.length / 2;
}

export function cellsIn(rows: string[][], column: number): string[] {
  return rows.map((cells) => cells[column] ?? '').filter(Boolean);
}

export interface ColumnGuess {
  columns: ColumnRole[];
  isUnsure: boolean;
}

export function guessColumns(rows: string[][]): ColumnGuess {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const headingRow = headingRowOf(rows);
  const body = rows.slice(headingRow + 1).filter((cells) => cells.some(Boolean));
  const cells = range(width).map((column) => cellsIn(body, column));
  const headings = range(width).map((column) => headingOf(rows[headingRow]?.[column] ?? ''));
  const columns = byHeadings(headings, cells);
  const hasNames = columns.some((role) => role !== 'ignore' && role !== 'group');
  if (!hasNames) return byContent(cells, body.length);
  return { columns, isUnsure: !columns.includes('name') && !columns.includes('first-name') };
}

function byHeadings(headings: (Heading | undefined)[], cells: string[][]): ColumnRole[] {
  const kept = headings.map((heading, column) =>
    heading?.role === 'group' || most(cells[column] ?? [], isName) ? heading : undefined,
  );
  const hasGiven = kept.some((each) => each?.role === 'first-name' && !each.isPreferred);
  const hasFamily = kept.some((each) => each?.role === 'surname');
  // With no other names beside it, "Nombre" may be the whole name.
  const isAlone = kept.filter((each) => each && each.role !== 'group').length === 1;
  return kept.map((heading) => {
    if (isAlone && heading?.role === 'first-name') return 'name';
    if (heading?.role !== 'name' || !hasGiven) return heading?.role ?? 'ignore';
    return heading.isPlain && !hasFamily ? 'surname' : hasFamily ? 'ignore' : 'name';
  });
}

function byContent(cells: string[][], rowCount: number): ColumnGuess {
  const columns = cells.map((): ColumnRole => 'ignore');
  const at = (column: number): string[] => cells[column] ?? [];
  const isWorded = (cell: string): boolean => isName(cell) && !SEX_OR_ANSWER.test(foldWord(cell));
  const repeats = (column: number): boolean => new Set(at(column)).size <= at(column).length / 2;
  const worded = range(cells.length).filter((column) => most(at(column), isWorded));
  const varied = worded.filter((column) => !repeats(column));
  const filled = varied.filter((column) => at(column).length >= rowCount / 2);
  const named = [filled, varied, worded].find(({ length }) => length > 0) ?? [];
  const [first, second] = named;
  const wholeNamesIn = (chosen: number[], isUnsure = false): ColumnGuess => {
    for (const column of chosen) columns[column] = 'name';
    return { columns, isUnsure };
  };

  if (first === undefined) {
    const emails = cells.findIndex((column) => most(column, (cell) => EMAIL.test(cell)));
    if (emails < 0) return wholeNamesIn(cells.length === 1 ? [0] : [], cells.length > 1);
    return wholeNamesIn(
      [emails],
      !most(at(emails), (cell) => /^\p{L}{2,}[._]\p{L}.*@/u.test(cell)),
    );
  }
  // One row is a list of pupils, and not one pupil's columns.
  if (rowCount === 1) return wholeNamesIn(named);
  const group = worded.find((each) => !named.includes(each) && new Set(at(each)).size > 1);
  if (group !== undefined && repeats(group)) columns[group] = 'group';
  if (second === undefined) return wholeNamesIn([first]);

  const firstNames = (column: number): number => at(column).filter(isFirstName).length;
  const isWhole = (column: number): boolean => most(at(column), (cell) => cell.includes(' '));
  // Whole names side by side may be more pupils, or their parents.
  if (isWhole(first) && firstNames(first) >= firstNames(second))
    return wholeNamesIn([first], isWhole(second));
  if (named.length > 2 && named.every((column) => most(at(column), isFirstName))) {
    return wholeNamesIn(named, true);
  }
  const likeness = (column: number): number =>
    firstNames(column) / at(column).length - (most(at(column), isInCapitals) ? 1 : 0);
  const lead = likeness(first) - likeness(second);
  columns[lead < 0 ? second : first] = 'first-name';
  columns[lead < 0 ? first : second] = 'surname';
  return { columns, isUnsure: Math.abs(lead) < CLEAR_LEAD };
}
