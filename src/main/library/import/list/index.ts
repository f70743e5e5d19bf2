import { GAME_IDS } from '@shared/games';
import { itemAt } from '@shared/lists';
import { presetRules } from '@shared/games/house-rules';
import type { Language } from '@shared/languages';
import { type Choices, MAX_IMPORT_WORDS, type TablePreview } from '@shared/library/import';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Lexicon } from '@main/lexicon/types';
import type { Document } from '@main/library/import/document';
import { guessList } from './columns';
import { columnCalled, type NamedColumn, namedColumns } from './named-columns';
import { readList, type ReadList, type Source } from './read';
import { listSheetsOf } from './sheets';

export interface ListOptions {
  language: Language;
  /** Tells which side of a bilingual list is in that language. */
  lexicon: Lexicon;
  /** What was changed in a preview. */
  choices?: Choices;
  /** The column of words, as the command line names it. It overrules any choices. */
  column?: string;
}

/** While the layout is unsure, the entries are those of the likeliest column. */
export interface ImportedList extends ReadList, TablePreview {
  /** What `column` could be; empty when there is only one way to read the file. */
  offered: Pick<NamedColumn, 'name' | 'examples'>[];
  /** Which of those was read. */
  column: string;
}

export function importList(document: Document, options: ListOptions): Outcome<ImportedList> {
  const { language, lexicon, choices = {}, column } = options;
  const choice = { ...presetRules(itemAt(GAME_IDS, 0)).dictionary, language: language.id };
  const dictionary = lexicon.dictionary(choice);
  const knows = (word: string): boolean => dictionary.verdict(word).status === 'listed';
  const sheets = listSheetsOf(document, language, knows).map((sheet) => ({
    ...sheet,
    askedFor: column,
  }));
  const picked = sheets[choices.sheet ?? -1];
  const guess = guessList(picked ? [picked] : sheets, language, knows);
  const sheet = picked ?? sheets[guess.sheet];
  if (!sheet || (!picked && guess.columns.length === 0)) return refuse('importing.noWords');
  const layout = {
    sheet: sheets.indexOf(sheet),
    columns: choices.columns ?? guess.columns,
    isUnsure: guess.isUnsure && !choices.columns && column === undefined,
  };

  const named = namedColumns(sheets, language);
  const asked = column === undefined ? undefined : columnCalled(column, named);
  if (asked && !asked.ok) return asked;
  const guessed: Source = { sheet, columns: layout.columns, rows: choices.rows };
  const list = readList(asked?.value.sources ?? [guessed], language);
  if (list.entries.length > MAX_IMPORT_WORDS) return refuse('importing.tooManyWords');

  const isGuessed = ({ sources: [source] }: NamedColumn): boolean =>
    source?.sheet === sheet && source.columns.join() === layout.columns.join();
  return succeed({
    ...list,
    sheets: sheets.map(({ name }) => name),
    layout,
    rowCount: sheet.rows.length,
    offered: named.length > 2 ? named.map(({ name, examples }) => ({ name, examples })) : [],
    column: (asked?.value ?? named.find(isGuessed))?.name ?? 'all',
  });
}
