import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { lazy } from '@shared/lazy';
import type { Meaning } from '@shared/words';
import {
  type Exclusion,
  EXCLUSIONS,
  FILES,
  type FilterLists,
  type MeaningsPage,
  type VolumeName,
} from './data-format';
import { type FamilyFilter, familyFilter } from './family-filter';
import { SortedWords } from './sorted-words';

export interface Volume {
  words: SortedWords;
  /** The `TAG` bits of each row. */
  tags: Uint8Array;
}

/** The files that ship with the app. Each is read when first needed. */
export interface WordData {
  standard(): Volume;
  extra(): Volume;
  filter(): FamilyFilter;
  whyExcluded(word: string): Exclusion | undefined;
  /** Takes a word of a–z. Reads one small page, and keeps none of it. */
  sensesOf(word: string): Meaning['senses'];
}

export function openWordData(wordsDir: string): WordData {
  const read = (file: string): Buffer => readFileSync(join(wordsDir, file));
  const readWords = (file: string): SortedWords => new SortedWords(read(file).toString());
  const readVolume = (name: VolumeName): Volume => ({
    words: readWords(FILES.words(name)),
    tags: read(FILES.tags(name)),
  });
  const excluded = lazy(() =>
    EXCLUSIONS.map((why) => ({ why, words: readWords(FILES.excluded(why)) })),
  );

  return {
    standard: lazy(() => readVolume('standard')),
    extra: lazy(() => readVolume('extra')),
    filter: lazy(() => familyFilter(JSON.parse(read(FILES.filter).toString()) as FilterLists)),
    whyExcluded: (word) => excluded().find(({ words }) => words.has(word))?.why,
    sensesOf(word) {
      const file = FILES.meanings(word);
      if (!existsSync(join(wordsDir, file))) return [];
      const page = JSON.parse(gunzipSync(read(file)).toString()) as MeaningsPage;
      const positions = Object.hasOwn(page.words, word) ? page.words[word] : undefined;
      return positions?.flatMap((position) => page.senses[position] ?? []) ?? [];
    },
  };
}
