import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DEFAULT_LANGUAGE, type LanguageId, LANGUAGES } from '@shared/languages';
import { lazy } from '@shared/lazy';
import type { Meaning } from '@shared/languages/words';
import {
  type Exclusion,
  EXCLUSIONS,
  FILES,
  type FilterLists,
  type MeaningsPage,
  PACKED,
  type Scheme,
  type VolumeName,
  withAccents,
} from './data-format';
import { type FamilyFilter, familyFilter } from './family-filter';
import { SortedWords } from './sorted-words';

export interface Volume {
  words: SortedWords;
  /** The `TAG` bits of each row. */
  tags: Uint8Array;
}

/** One language's files, which ship with the app. Each is read when first needed. */
export interface WordData {
  standard(): Volume;
  extra(): Volume;
  filter(): FamilyFilter;
  whyExcluded(word: string): Exclusion | undefined;
  /** A folded word's commonest true spelling, where that differs: *árbol* for *arbol*. */
  spellingOf(word: string): string | undefined;
  /** Takes a folded word. Reads one small page, and keeps none of it. */
  sensesOf(word: string): Meaning['senses'];
  /** Takes a word's other spelling, such as *maïs*. Undefined if there is no such spelling. */
  sensesOfSpelling(spelling: string): Meaning['senses'] | undefined;
  /** Takes a word in small letters. Keeps the base forms of each page that it reads. */
  basesOf(spelling: string): readonly string[];
  /** The sentence that was written for dictating this very spelling. */
  sentenceWith(spelling: string): string | undefined;
  scheme(): Scheme;
}

export function openWordData(
  wordsDir: string,
  language: LanguageId = DEFAULT_LANGUAGE.id,
): WordData {
  const pathOf = (file: string): string => join(wordsDir, language, file);
  const has = (file: string): boolean => existsSync(pathOf(file));
  const read = (file: string): Buffer =>
    has(file + PACKED)
      ? gunzipSync(readFileSync(pathOf(file + PACKED)))
      : readFileSync(pathOf(file));
  const readJson = (file: string): unknown => JSON.parse(read(file).toString());
  const readWords = (file: string): SortedWords => new SortedWords(read(file).toString());
  const readVolume = (name: VolumeName): Volume => ({
    words: readWords(FILES.words(name)),
    tags: read(FILES.tags(name)),
  });
  const excluded = lazy(() =>
    EXCLUSIONS.map((why) => ({ why, words: readWords(FILES.excluded(why)) })),
  );
  const volumes = {
    standard: lazy(() => readVolume('standard')),
    extra: lazy(() => readVolume('extra')),
  };
  const accents = {
    standard: lazy(() => read(FILES.accents('standard'))),
    extra: lazy(() => read(FILES.accents('extra'))),
  };
  const patterns = lazy(() =>
    has(FILES.accentPatterns) ? (readJson(FILES.accentPatterns) as string[]) : [],
  );
  const sentences = lazy(() => {
    const written = has(FILES.sentences + PACKED) ? readJson(FILES.sentences) : {};
    return new Map(Object.entries(written as Record<string, string>));
  });

  function patternIn(name: VolumeName, word: string): string | undefined {
    const row = volumes[name]().words.rowOf(word);
    return row < 0 ? undefined : patterns()[accents[name]().readUInt16LE(2 * row)];
  }

  function readPage(file: string): MeaningsPage {
    if (!has(file)) return { senses: [], words: {} };
    return JSON.parse(gunzipSync(read(file)).toString()) as MeaningsPage;
  }

  const basesByPage = new Map<string, Map<string, string[]>>();
  function knownBases(word: string): string[] | undefined {
    const file = FILES.meanings(word);
    const bases = basesByPage.get(file) ?? basesIn(readPage(file));
    basesByPage.set(file, bases);
    return bases.get(word);
  }

  function entryOf(word: string): Meaning['senses'] | undefined {
    const page = readPage(FILES.meanings(word));
    const positions = Object.hasOwn(page.words, word) ? page.words[word] : undefined;
    return positions?.flatMap((position) => page.senses[position] ?? []);
  }

  return {
    ...volumes,
    filter: lazy(() => familyFilter(readJson(FILES.filter) as FilterLists, LANGUAGES[language])),
    spellingOf(word) {
      if (patterns().length === 0) return undefined;
      const pattern = patternIn('standard', word) ?? patternIn('extra', word);
      return pattern ? withAccents(word, pattern) : undefined;
    },
    whyExcluded: (word) => excluded().find(({ words }) => words.has(word))?.why,
    sensesOf: (word) => entryOf(word) ?? [],
    sensesOfSpelling: entryOf,
    sentenceWith: (spelling) => sentences().get(spelling),
    scheme: lazy(() => readJson(FILES.scheme) as Scheme),
    basesOf: (spelling) =>
      knownBases(spelling) ?? knownBases(LANGUAGES[language].fold(spelling)) ?? [],
  };
}

function basesIn({ senses, words }: MeaningsPage): Map<string, string[]> {
  return new Map(
    Object.entries(words).map(([word, positions]) => [
      word,
      [...new Set(positions.flatMap((position) => senses[position]?.base ?? []))],
    ]),
  );
}
