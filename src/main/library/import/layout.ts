import { cleanText } from '@shared/text';
import { isOnlyWords } from './entries';
import { isHeading, isWordLabel, labelOf } from './labels';
import { findPreamble, type Preamble } from './preamble';
import { shareOf, type Cell, type Row, type Sheet } from './sheet';

export interface Column {
  index: number;
  /** Its header, or else its letter. */
  name: string;
  /** Its first cells. */
  texts: string[];
  holdsWords: boolean;
}

/** How a sheet is laid out, going by its first rows. */
export interface Layout extends Preamble {
  sheet: Sheet;
  columns: Column[];
  /** Where the words are: in one column, or in `every` cell. */
  wordsIn: Column | 'every' | 'unclear' | 'nowhere';
  dashIsBullet: boolean;
}

const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 40;
const SAMPLE_TEXT_LENGTH = 300;

const PART_OF_SPEECH = /^(n|v|adj|adv|noun|verb|adjective|adverb|pronoun|preposition|conjunction)$/;
const SENTENCE_WORD = /^(an?|the|of|to|for|that|with|or|on|in|is|you|who|than)$/;

export async function findLayout(sheet: Sheet, columnName?: string): Promise<Layout> {
  const sample = await firstRows(sheet);
  const preamble =
    statedPreamble(sheet, sample) ?? findPreamble(sample, sheet.cutAtSpaces, columnName);
  const body = sample.slice(preamble.length);
  const columns = columnsOf(body, preamble.header);
  const wordsIn = locateWords(columns, body, preamble.header, sheet.cutAtSpaces);
  const dashIsBullet =
    shareOf(body, ({ cells }) => cells.some(({ text }) => text[0] === '-')) > 0.7;
  return { ...preamble, sheet, columns, wordsIn, dashIsBullet };
}

function statedPreamble({ startsWithHeader }: Sheet, [first]: Row[]): Preamble | null {
  if (startsWithHeader === undefined) return null;
  return startsWithHeader && first ? { length: 1, header: first } : { length: 0, header: null };
}

/** As in a spreadsheet: A to Z, then AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

async function firstRows(sheet: Sheet): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const { line, cells } of sheet.rows()) {
    // The rest of one endless line says nothing new.
    if (line === rows.at(-1)?.line) break;
    const clipped = cells
      .slice(0, SAMPLE_CELLS)
      .map(({ column, text }) => ({ column, text: text.slice(0, SAMPLE_TEXT_LENGTH) }));
    if (rows.push({ line, cells: clipped }) === SAMPLE_ROWS) break;
  }
  return rows;
}

function columnsOf(body: Row[], header: Row | null): Column[] {
  const textsByIndex = new Map<number, string[]>();
  for (const { column, text } of body.flatMap((row) => (header ? row.cells : withoutLabel(row)))) {
    if (!/\p{L}/u.test(text)) continue;
    textsByIndex.set(column, [...(textsByIndex.get(column) ?? []), text]);
  }
  const headed = (index: number): string =>
    cleanText(header?.cells.find((cell) => cell.column === index)?.text ?? '', 40);
  const indexes = [...textsByIndex.keys()].sort((a, b) => a - b).slice(0, SAMPLE_CELLS);

  return indexes.map((index) => {
    const texts = textsByIndex.get(index) ?? [];
    const name = headed(index);
    const isOwnName =
      name !== '' && !indexes.some((other) => other < index && headed(other) === name);
    return {
      index,
      name: isOwnName ? name : columnLetter(index),
      texts,
      holdsWords: shareOf(texts, isOnlyWords) >= 0.5,
    };
  });
}

/** In "Week 1, cat, dog", the first cell names its row and is no column of its own. */
function withoutLabel({ cells }: Row): Cell[] {
  return cells.length > 1 && isHeading(cells[0]?.text ?? '') ? cells.slice(1) : cells;
}

function locateWords(
  columns: Column[],
  body: Row[],
  header: Row | null,
  cutAtSpaces: boolean,
): Layout['wordsIn'] {
  const [first] = columns;
  if (!first) return 'nowhere';
  const labelled = header ? columns.filter((column) => isWordLabel(column.name)) : [];
  if (labelled.length > 0) return labelled.length === 1 ? (labelled[0] ?? first) : 'unclear';
  if (columns.length === 1) return 'every';
  if (!header && body.length === 1) return 'every';
  if (cutAtSpaces && readsAsSentences(body)) return 'unclear';

  const withWords = columns.filter((column) => column.holdsWords);
  const varied = withWords.filter((column) => !isCategory(column));
  const [only, ...others] = varied.length > 0 ? varied : withWords;
  if (!only) return withWords.length === 0 && !header ? 'every' : 'unclear';
  const isAllWords = withWords.length === columns.length;
  // Lines of words run on to different lengths. Pairs may be words with their translations.
  const widths = new Set(body.map((row) => row.cells.length));
  if (others.length === 0) return only;
  return !header && isAllWords && (columns.length > 2 || widths.size > 1) ? 'every' : 'unclear';
}

/** A column that sorts the words into a few kinds: noun or verb, easy or hard. */
export function isCategory({ texts }: Column): boolean {
  const labels = texts.map(labelOf);
  const isFewKinds = labels.length >= 4 && new Set(labels).size <= labels.length / 2;
  return isFewKinds || (labels.length > 1 && labels.every((label) => PART_OF_SPEECH.test(label)));
}

/** Whether the lines go on as meanings do: "island land with water all round". */
function readsAsSentences(body: Row[]): boolean {
  const hasSentenceWord = ({ cells }: Row): boolean =>
    cells.slice(1).some(({ text }) => SENTENCE_WORD.test(text));
  return shareOf(body, hasSentenceWord) > 0.6;
}
