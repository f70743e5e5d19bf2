import { parse } from 'node:path';
import type { Language } from '@shared/languages';
import { say } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { spellingListOf } from '@main/lexicon/spelling-list';
import type { Lexicon, WordList } from '@main/lexicon/types';
import { readWordFile } from '@main/library/import';
import { unspellableIn } from '@main/storage/word-lists';
import { readUpToLimit, reportLostLetter } from './words-import';

/** A file's words that can be dealt as spelling words. The others are named on standard error. */
export async function readSpellingFile(
  path: string,
  lexicon: Lexicon,
  language: Language,
): Promise<Outcome<WordList>> {
  const bytes = await readUpToLimit(path);
  if (!bytes.ok) return bytes;
  const file = await readWordFile(bytes.value, { language });
  if (!file.ok) return file;
  const { column, words, given, skipped, lostLetter } = file.value;
  if (lostLetter) reportLostLetter(lostLetter);
  if (column === null) {
    const text = 'It is not clear which column has the words. Head that column “Word”.';
    return refuse('text', { text });
  }

  const list = {
    id: 'spelling',
    name: parse(path).name,
    use: 'add',
    favoured: true,
    language: language.id,
  } as const;
  const unspellable = unspellableIn(skipped);
  const asked = spellingListOf({ ...list, words, given, unspellable }, lexicon);
  if (!asked.ok) return asked;
  for (const { text, why } of asked.value.leftOut) console.error(`Left out “${text}”: ${say(why)}`);
  return succeed({ ...list, words: asked.value.words.map(({ word }) => word) });
}
