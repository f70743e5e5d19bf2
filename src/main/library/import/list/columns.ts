import { type Language, LANGUAGE_IDS } from '@shared/languages';
import type { ColumnRole, Layout } from '@shared/library/import';
import { range } from '@shared/lists';
import { cleanText } from '@shared/text';
import { isOnlyWords, knownShare, type Knows } from './entries';
import { isHeading, isLabel, isWordLabel, labelOf } from './labels';
import { findPreamble } from './preamble';
import { hasLetters, type ListSheet, type Row, rowOf, shareOf } from './rows';

export interface Column {
  index: number;
  /** Empty if it has none. */
  header: string;
  /** Its first cells that have letters. */
  texts: string[];
  holdsWords: boolean;
}

/** What the first rows of a sheet show. */
export interface Table {
  sheet: ListSheet;
  header?: Row;
  /** The index of the first row below the titles and the header. */
  start: number;
  body: Row[];
  /** Those that have letters. */
  columns: Column[];
}

const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 200;
const SAMPLE_TEXT_LENGTH = 300;

const NOTE_LABEL =
  /\b(meanings?|definitions?|description|translation|sentences?|examples?|clues?|frases?|phrases?|oracion(es)?|ejemplos?|exemples?|significados?|sens|definicion(es)?|traduccion|traduction)\b/;
const LESSER_NOTE_LABEL = /^(notes?|comments?|hints?|back|synonyms?)$/;
const PART_OF_SPEECH = /^(n|v|adj|adv|noun|verb|adjective|adverb|pronoun|preposition|conjunction)$/;
const SENTENCE_WORD = /^(an?|the|of|to|for|that|with|or|on|in|is|you|who|than)$/;

export function guessList(sheets: ListSheet[], language: Language, knows: Knows): Layout {
  const tables = sheets.map((sheet) => tableOf(sheet, language));
  // A workbook may also have a sheet of notes, or of something else.
  const having = (test: (column: Column) => boolean): Table[] =>
    tables.filter(({ columns }) => columns.some(test));
  const [table, rival] =
    [
      having(({ holdsWords, header }) => holdsWords && isWordLabel(header)),
      having(({ holdsWords }) => holdsWords),
      having(() => true),
    ].find((some) => some.length > 0) ?? [];
  if (!table) return { sheet: 0, columns: [], isUnsure: false };

  const words = findWords(table, language, knows);
  const likeliest = table.columns.find(({ holdsWords }) => holdsWords) ?? table.columns[0];
  return {
    sheet: tables.indexOf(table),
    columns: rolesOf(table, words ?? table.columns.filter((column) => column === likeliest)),
    isUnsure: !words || !!rival,
  };
}

export function tableOf(sheet: ListSheet, language: Language): Table {
  const sample: Row[] = [];
  for (const [index, cells] of sheet.rows.entries()) {
    const shown = cells
      .slice(0, SAMPLE_CELLS)
      .map((cell, at) =>
        sheet.hiddenColumns?.includes(at) ? '' : cell.slice(0, SAMPLE_TEXT_LENGTH),
      );
    const row = rowOf(shown, index);
    if (row.text && sample.push(row) === SAMPLE_ROWS) break;
  }
  const { length, header } = findPreamble(sample, sheet);
  const body = sample.slice(length);
  // In "Week 1, cat, dog", the first cell names its row and is no column of its own.
  const isRowLabel = (text: string, { texts }: Row): boolean =>
    !header && texts.length > 1 && text === texts[0] && isHeading(text);

  const columns = range(widthOf(body)).map((index) => {
    const texts = body.flatMap((row) => {
      const text = row.cells[index] ?? '';
      return hasLetters(text) && !isRowLabel(text, row) ? text : [];
    });
    const holdsWords = shareOf(texts, (text) => isOnlyWords(text, language)) >= 0.5;
    return { index, header: cleanText(header?.cells[index] ?? '', 40), texts, holdsWords };
  });
  const start = (sample[length - 1]?.index ?? -1) + 1;
  return { sheet, header, start, body, columns: columns.filter(({ texts }) => texts.length > 0) };
}

const widthOf = (rows: Row[]): number => Math.max(0, ...rows.map(({ cells }) => cells.length));

/** Null when it is unclear. */
function findWords(table: Table, language: Language, knows: Knows): Column[] | null {
  const { columns, header, body, sheet } = table;
  const labelled = columns.filter((column) => isWordLabel(column.header));
  const withWords = columns.filter(({ holdsWords }) => holdsWords);
  if (labelled.length > 0) return only(labelled) ?? sideIn(language, labelled, knows);
  if (columns.length === 1 || (!header && body.length === 1)) return columns;
  if (sheet.isCutAtSpaces && readsAsSentences(body)) return null;
  if (withWords.length === 0) return header ? null : columns;

  const varied = withWords.filter((column) => !isCategory(column));
  const likely = varied.length > 0 ? varied : withWords;
  if (likely.length === 1) return likely;
  // Lines of words run on to different lengths. Pairs may be words with their translations.
  const runsOn = columns.length > 2 || new Set(body.map(({ texts }) => texts.length)).size > 1;
  if (!header && runsOn && withWords.length === columns.length) return columns;
  return sideIn(language, likely, knows);
}

const only = (columns: Column[]): Column[] | null => (columns.length === 1 ? columns : null);

/** The side of a bilingual list that is in this language, by its header or else by its words. */
function sideIn(language: Language, columns: Column[], knows: Knows): Column[] | null {
  const names = LANGUAGE_IDS.map((locale) =>
    labelOf(new Intl.DisplayNames(locale, { type: 'language' }).of(language.id) ?? ''),
  );
  const named = columns.filter(({ header }) => names.includes(labelOf(header).split(' ')[0] ?? ''));
  const knownOver = (share: number): Column[] =>
    columns.filter(({ texts }) => knownShare(texts, language, knows) > share);
  return only(named) ?? (only(knownOver(0.45)) && only(knownOver(0.7)));
}

/** Each column's role, given which have the words. Only a lone one of those has a sentence. */
export function rolesOf(table: Table, words: Column[]): ColumnRole[] {
  const { columns, header, body, sheet } = table;
  const [first] = words;
  const notes = first && words.length === 1 ? noteColumns(table, first) : [];
  // Labels and stray words stand in the other columns of a list that is no table.
  const isAllWords = !header && !sheet.hiddenColumns && words.length === columns.length;
  return range(widthOf(body)).map((index) => {
    const isAmong = (some: Column[]): boolean => some.some((column) => column.index === index);
    if (isAllWords || isAmong(words)) return 'word';
    return isAmong(notes) ? 'sentence' : 'ignore';
  });
}

function noteColumns({ columns, header, sheet }: Table, words: Column): Column[] {
  const others = columns.filter((column) => column !== words);
  if (sheet.isCutAtSpaces) return others.filter(({ index }) => index > words.index);

  // A sentence with commas and no quotes spills into columns that few rows have.
  const spilled = others.filter((column) =>
    header
      ? column.index >= header.cells.length
      : column.index > words.index + 1 && column.texts.length <= words.texts.length / 2,
  );
  const whole = others.filter((column) => !spilled.includes(column));
  const chosen =
    [
      whole.filter((column) => NOTE_LABEL.test(labelOf(column.header))),
      whole.filter((column) => LESSER_NOTE_LABEL.test(labelOf(column.header))),
      whole
        .filter((each) => !each.holdsWords && !isCategory(each) && !isLabel(each.header))
        .slice(0, 1),
    ].find((some) => some.length > 0) ?? [];
  return chosen.at(-1) === whole.at(-1) ? [...chosen, ...spilled] : chosen;
}

/** A column that sorts the words into a few kinds: noun or verb, easy or hard. */
function isCategory({ texts }: Column): boolean {
  const labels = texts.map(labelOf);
  const isFewKinds = labels.length >= 4 && new Set(labels).size <= labels.length / 2;
  return isFewKinds || (labels.length > 1 && labels.every((label) => PART_OF_SPEECH.test(label)));
}

/** Whether the lines go on as meanings do: "island land with water all round". */
function readsAsSentences(body: Row[]): boolean {
  return (
    shareOf(body, ({ texts }) => texts.slice(1).some((text) => SENTENCE_WORD.test(text))) > 0.6
  );
}
