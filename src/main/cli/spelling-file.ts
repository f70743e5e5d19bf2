import { parse } from 'node:path';
import type { Language } from '@shared/languages';
import { say } from '@shared/i18n';
import { hasApostrophe } from '@shared/library/list-entry';
import { type Outcome, refuseInEnglish, succeed } from '@shared/outcome';
import { openLexicon } from '@main/lexicon';
import { spellingListOf } from '@main/lexicon/spelling-list';
import type { WordList } from '@main/lexicon/types';
import { unspellableIn } from '@main/storage/word-lists';
import { readListFile, reportLostLetter } from './words-import';

/** A file's words that can be dealt as spelling words. The others are named on standard error. */
export async function readSpellingFile(
  path: string,
  wordsDir: string,
  language: Language,
): Promise<Outcome<WordList>> {
  const file = await readListFile(path, wordsDir, language);
  if (!file.ok) return file;
  const { layout, entries, skipped, lostLetter } = file.value;
  if (lostLetter) reportLostLetter(lostLetter);
  if (layout.isUnsure) {
    const text = 'It is not clear which column has the words. Head that column “Word”.';
    return refuseInEnglish(text);
  }

  const list = {
    id: 'spelling',
    name: parse(path).name,
    use: 'add',
    favoured: true,
    language: language.id,
  } as const;
  const unspellable = unspellableIn(skipped);
  const words = entries.map(({ word }) => word);
  const given = new Map(entries.map((entry) => [entry.word, entry]));
  const asked = spellingListOf({ ...list, words, given, unspellable }, openLexicon(wordsDir));
  if (!asked.ok) return asked;
  for (const { text, why } of asked.value.leftOut) console.error(`Left out “${text}”: ${say(why)}`);
  const fitting = asked.value.words.map(({ word }) => word);
  for (const word of fitting.filter(hasApostrophe))
    console.error(`Left out “${word}”: has an apostrophe`);
  return succeed({ ...list, words: fitting.filter((word) => !hasApostrophe(word)) });
}
