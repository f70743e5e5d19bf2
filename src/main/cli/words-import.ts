import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { type InLanguage, type Language, languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import { type Outcome, refuse, refuseInEnglish, succeed } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import { type LostLetter, MAX_IMPORT_BYTES, type Skipped } from '@shared/library/import';
import { hasApostrophe, type ListEntry } from '@shared/library/list-entry';
import type { WordListUse } from '@shared/languages/words';
import { diskRefusal } from '@main/storage/files';
import { openLexicon } from '@main/lexicon';
import { printedWordOf } from '@main/lexicon/spelling-list';
import { inWorker } from '@main/library/import/in-worker';
import type { ImportedList } from '@main/library/import/list';
import { addWordList, unspellableIn } from '@main/storage/word-lists';
import { standardInput } from './lines';

export interface ImportFlags extends InLanguage {
  dataDir: string;
  dryRun?: boolean;
  json?: boolean;
  column?: string;
  name?: string;
  use: WordListUse;
  favour?: boolean;
}

/** Only words, or the news of the saved list, go to standard output. */
export async function importWords(
  path: string,
  flags: ImportFlags,
  wordsDir: string,
): Promise<Outcome> {
  const { dataDir, use, language, favour: favoured = false } = flags;
  if (favoured && use === 'ban')
    return refuseInEnglish('Banned words cannot be favoured. Leave out --favour.');
  if (flags.json && !flags.dryRun) return refuseInEnglish('--json goes with --dry-run.');

  const file = await readListFile(path, wordsDir, languageIn(flags), flags.column);
  if (!file.ok) return file;
  const { layout, column, offered, entries, skipped, lostLetter } = file.value;
  if (layout.isUnsure) return refuseInEnglish(askForColumn(offered));

  if (offered.length > 0 && !flags.column) {
    console.error(`Read the column “${column}”. To read another, use --column.`);
  }
  skipped.forEach(reportSkipped);
  if (lostLetter) reportLostLetter(lostLetter);
  if (entries.length === 0)
    return refuseInEnglish('None of this can be played as a word, so nothing was added.');
  const words = entries.map(({ word }) => word);
  const cardless = words.filter(hasApostrophe);
  if (cardless.length > 0) {
    const some = cleanText(cardless.join(', '), 400);
    console.error(
      `Kept for spelling practice, since no game has a card for an apostrophe: ${some}`,
    );
  }
  if (flags.dryRun) {
    if (flags.json) console.log(asJson(entries, wordsDir, languageIn(flags)));
    else if (cardless.length < words.length) console.log(playableWords(entries).join('\n'));
    return succeed(undefined);
  }

  const given = new Map(entries.map(({ word, ...more }) => [word, more]));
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

export async function readListFile(
  path: string,
  wordsDir: string,
  language: Language,
  column?: string,
): Promise<Outcome<ImportedList>> {
  const bytes = await readUpToLimit(path);
  return bytes.ok ? inWorker('importList', [bytes.value, wordsDir, language.id, column]) : bytes;
}

export function playableWords(entries: ListEntry[]): string[] {
  return entries.map(({ word }) => word).filter((word) => !hasApostrophe(word));
}

/** Each word as a pupil will be asked it. */
function asJson(entries: ListEntry[], wordsDir: string, language: Language): string {
  const lexicon = openLexicon(wordsDir);
  return JSON.stringify(entries.map((entry) => printedWordOf(entry, lexicon, language)));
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

function askForColumn(columns: ImportedList['offered']): string {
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
