import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { message } from '@shared/i18n';
import { refuse, refuseWith, succeed, type Outcome } from '@shared/outcome';
import { type ImportPreview } from '@shared/library/word-import';
import { Pacer, type PacerOptions } from '@main/pacer';
import { chooseColumns } from './choose';
import type { Sheet as Table } from './document';
import { readDocument } from './documents';
import { gatherWords, type Gathered } from './gather';
import { findLayout, type Layout } from './layout';
import { ImportError, type Sheet } from './sheet';
import { textSheet } from './text-sheet';
import { WordMap } from './word-map';

/** As the preview, with all of the words. */
export type WordFile = Pick<ImportPreview, 'columns' | 'column'> & Gathered;

export interface ReadOptions extends PacerOptions {
  /** The column of words, by its header, letter or number. */
  column?: string;
  /** Whose letters the words are folded to. Left out: English. */
  language?: Language;
}

/** Reads the words of a .txt, .csv, .tsv or .xlsx file, going by what is in it and not its name. */
export async function readWordFile(
  file: Uint8Array,
  options: ReadOptions = {},
): Promise<Outcome<WordFile>> {
  const document = await readDocument(file, (options.language ?? DEFAULT_LANGUAGE).id);
  if (!document.ok) return document;
  const { value } = document;
  const pacer = new Pacer(options);
  const read = (sheets: Sheet[]): Promise<WordFile> => readSheets(sheets, options, pacer);

  try {
    if (value.kind === 'sheets') return succeed(await read(value.sheets.map(asSheet)));
    return succeed(await read([await textSheet(value.text, pacer, options.language)]));
  } catch (error) {
    if (options.signal?.aborted) return refuse('importing.stopped');
    if (error instanceof ImportError) return refuseWith(error.why);
    throw error;
  }
}

async function readSheets(
  sheets: Sheet[],
  { column: asked, language = DEFAULT_LANGUAGE }: ReadOptions,
  pacer: Pacer,
): Promise<WordFile> {
  const layouts: Layout[] = [];
  for (const sheet of sheets) layouts.push(await findLayout(sheet, asked));
  const { offered, picked } = chooseColumns(layouts, asked);
  if (!picked)
    return { columns: offered, column: null, words: [], given: new WordMap(), skipped: [] };

  const found = await gatherWords(picked.sources, language, pacer);
  if (found.words.length === 0 && found.skipped.length === 0 && offered.length === 0) {
    throw new ImportError(message('importing.noWords'));
  }
  return { columns: offered, column: picked.name, ...found };
}

function asSheet({ name, rows }: Table): Sheet {
  return {
    name,
    cutAtSpaces: false,
    async *rows() {
      for (const [index, texts] of rows.entries()) {
        const cells = texts.map((text, column) => ({ column, text: text.trim() }));
        const filled = cells.filter(({ text }) => text);
        if (filled.length > 0) yield { line: index + 1, cells: filled };
      }
    },
  };
}
