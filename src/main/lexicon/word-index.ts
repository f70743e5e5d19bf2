import { type Search, searchOf } from './search';
import { SortedWords } from './sorted-words';
import type { WordIndex } from './types';

/** One search serves every dictionary that has those words. */
const searches = new WeakMap<SortedWords, Search>();

/** Takes words of a–z, in any order. */
export function indexWords(words: Iterable<string>): WordIndex {
  return indexRows(SortedWords.from([...words]), () => true);
}

/** Searches some of the rows of a list. */
export function indexRows(words: SortedWords, includes: (row: number) => boolean): WordIndex {
  const search = searches.get(words) ?? searchOf(words);
  searches.set(words, search);
  function wordsAt(rows: number[]): string[] {
    const found: string[] = [];
    for (const row of rows) if (includes(row)) found.push(words.at(row));
    return found;
  }
  return {
    extending: (prefix, letters) => wordsAt(search.extending(prefix, letters)),
    spelledFrom: (letters, shortest) => wordsAt(search.spelledFrom(letters, shortest)),
  };
}

/** Searches as one several indexes that have no word in common. */
export function joinIndexes(indexes: readonly WordIndex[]): WordIndex {
  if (indexes.length === 1 && indexes[0]) return indexes[0];
  const gather = (search: (index: WordIndex) => string[]): string[] =>
    new Array<string>().concat(...indexes.map(search));
  return {
    extending: (prefix, letters) => gather((index) => index.extending(prefix, letters)),
    spelledFrom: (letters, shortest) => gather((index) => index.spelledFrom(letters, shortest)),
  };
}
