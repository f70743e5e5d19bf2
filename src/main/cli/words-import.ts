import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { type InLanguage, languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import { type ColumnChoice, type LostLetter, MAX_IMPORT_BYTES } from '@shared/library/word-import';
import type { Skipped } from '@shared/library/import';
import type { WordListUse } from '@shared/languages/words';
import { diskRefusal } from '@main/storage/files';
import { readWordFile } from '@main/library/import';
import { addWordList, unspellableIn } from '@main/storage/word-lists';
import { standardInput } from './lines';

export interface ImportFlags extends InLanguage {
  dataDir: string;
  dryRun?: boolean;
  column?: string;
  name?: string;
  use: WordListUse;
  favour?: boolean;
}

/** Only words, or the news of the saved list, go to standard output. */
export async function importWords(path: string, flags: ImportFlags): Promise<Outcome> {
  const { dataDir, use, language, favour: favoured = false } = flags;
  if (favoured && use === 'ban')
    return refuse('text', { text: 'Banned words cannot be favoured. Leave out --favour.' });
  const bytes = await readUpToLimit(path);
  if (!bytes.ok) return bytes;

  const file = await readWordFile(bytes.value, {
    column: flags.column,
    language: languageIn(flags),
    onProgress: showProgress,
  });
  showProgress(null);
  if (!file.ok) return file;
  const { column, columns, words, given, skipped, lostLetter } = file.value;
  if (column === null) return refuse('text', { text: askForColumn(columns) });

  if (columns.length > 0 && !flags.column) {
    console.error(`Read the column “${column}”. To read another, use --column.`);
  }
  skipped.forEach(reportSkipped);
  if (lostLetter) reportLostLetter(lostLetter);
  if (words.length === 0)
    return refuse('text', { text: 'None of this can be played as a word, so nothing was added.' });
  if (flags.dryRun) {
    process.stdout.write(`${words.join('\n')}\n`);
    return succeed(undefined);
  }

  const name = flags.name ?? (path === '-' ? 'My words' : parse(path).name);
  const { withDatabase } = await import('./data-folder');
  const list = withDatabase(dataDir, (database) =>
    addWordList(database, { name, use, favoured, language }, words, given, unspellableIn(skipped)),
  );
  if (!list.ok) return list;
  const saved = `${counted(words.length, 'word')} as “${list.value.name}”`;
  console.log(`Saved ${saved}. To play with it, choose it in the lobby's house rules.`);
  return succeed(undefined);
}

/** Counts as it reads, because a pipe has no size to ask for. */
export async function readUpToLimit(path: string): Promise<Outcome<Buffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const input: AsyncIterable<Buffer> = path === '-' ? standardInput() : createReadStream(path);
    for await (const chunk of input) {
      if ((size += chunk.length) > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
      chunks.push(chunk);
    }
    return succeed(Buffer.concat(chunks));
  } catch (error) {
    return diskRefusal('storage.cannotRead', cleanText(path, 400), error);
  }
}

/** On a terminal only. Null clears the line. */
function showProgress(share: number | null): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(share === null ? '\r\x1b[K' : `\rReading… ${Math.floor(share * 100)}%`);
}

function askForColumn(columns: readonly ColumnChoice[]): string {
  const lines = columns.map(({ name, examples }) => `  --column "${name}"\t${examples.join(', ')}`);
  return ['It is not clear which column has the words. Run this again with one of:', ...lines].join(
    '\n',
  );
}

export function reportSkipped({ reason, count, examples }: Skipped): void {
  const why = t(`importing.skip.${reason}`);
  for (const { line, text } of examples) console.error(`Skipped “${text}” on line ${line}: ${why}`);
  const more = count - examples.length;
  if (more > 0) console.error(`Skipped ${more.toLocaleString('en')} more: ${why}`);
}

export function reportLostLetter({ written, word, language }: LostLetter): void {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
  console.error(
    `Read “${written}” as “${word}”. If these words are ${name}, use --language ${language}.`,
  );
}
