import type { Language } from '@shared/languages';
import { sum } from '@shared/lists';
import { say } from '@shared/i18n';
import { type Outcome, refuseInEnglish, succeed } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import type { WordIndex } from '@main/lexicon/types';
import { indexWords } from '@main/lexicon/word-index';

/** The words of the file that `--word-list` names, to search in place of the dictionary. */
export async function indexWordFile(
  path: string,
  wordsDir: string,
  language: Language,
): Promise<Outcome<WordIndex>> {
  const { playableWords, readListFile } = await import('./words-import');
  const name = cleanText(path, 400);
  const file = await readListFile(path, wordsDir, language);
  if (!file.ok && file.why.code.startsWith('storage.')) return file;
  if (!file.ok) return refuseInEnglish(`${name}: ${say(file.why)}`);

  const { layout, entries, skipped } = file.value;
  const words = playableWords(entries);
  if (layout.isUnsure || words.length === 0) {
    const why = layout.isUnsure ? 'It is not clear which column has the words' : 'It has no words';
    return refuseInEnglish(`${name}: ${why}. Look into it with: wordtable words import --dry-run`);
  }
  const left = sum(skipped.map(({ count }) => count)) + entries.length - words.length;
  if (left > 0)
    console.error(`${name}: skipped ${counted(left, 'item')} that could not be played.`);
  return succeed(indexWords(words));
}
