import type { Language } from '@shared/languages';
import { sum } from '@shared/lists';
import { say } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import type { WordIndex } from '@main/lexicon/types';
import { indexWords } from '@main/lexicon/word-index';

/** The words of the file that `--word-list` names, to search in place of the dictionary. */
export async function indexWordFile(path: string, language: Language): Promise<Outcome<WordIndex>> {
  const [{ readUpToLimit }, { readWordFile }] = await Promise.all([
    import('./words-import'),
    import('@main/library/import'),
  ]);
  const bytes = await readUpToLimit(path);
  if (!bytes.ok) return bytes;
  const name = cleanText(path, 400);
  const file = await readWordFile(bytes.value, { language });
  if (!file.ok) return refuse('text', { text: `${name}: ${say(file.why)}` });

  const { column, words, skipped } = file.value;
  if (words.length === 0) {
    const why = column === null ? 'It is not clear which column has the words' : 'It has no words';
    return refuse('text', {
      text: `${name}: ${why}. Look into it with: wordtable words import --dry-run`,
    });
  }
  const left = sum(skipped.map(({ count }) => count));
  if (left > 0)
    console.error(`${name}: skipped ${counted(left, 'item')} that could not be played.`);
  return succeed(indexWords(words));
}
