// Puts words and meanings in the forms that src/main/lexicon/data-format.ts describes.
import { gzipSync } from 'node:zlib';
import { FILES, type MeaningsPage } from '@main/lexicon/data-format';
import type { Meaning } from '@shared/languages/words';
import type { WordFiles } from './sources';

export const asLines = (words: Iterable<string>): string => [...words, ''].join('\n');

/** The pages of definitions, by file name. */
export function meaningPages(meanings: Map<string, Meaning['senses']>): WordFiles {
  const pages = new Map<string, MeaningsPage>();
  const positions = new Map<string, number>();
  for (const [word, senses] of meanings) {
    const file = FILES.meanings(word);
    const page = pages.get(file) ?? { senses: [], words: {} };
    pages.set(file, page);
    page.words[word] = senses.map((sense) => {
      const key = [file, sense.base, sense.partOfSpeech, sense.text].join();
      const position = positions.get(key) ?? page.senses.push(sense) - 1;
      positions.set(key, position);
      return position;
    });
  }
  return new Map([...pages].map(([file, page]) => [file, gzipSync(JSON.stringify(page))]));
}
