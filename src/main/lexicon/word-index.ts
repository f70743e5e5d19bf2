import { LetterSieve } from './letter-sieve';
import { SortedWords } from './sorted-words';
import type { WordIndex } from './types';

/** Each sieve is built at its first search, and serves every dictionary that has those words. */
const sieves = new WeakMap<SortedWords, LetterSieve>();

/** Takes words of a–z, in any order. Those of one letter are never found. */
export function indexWords(words: Iterable<string>): WordIndex {
  return indexRows(SortedWords.from([...words].filter((word) => word.length > 1)), () => true);
}

/** Searches some of the rows of a list. */
export function indexRows(words: SortedWords, includes: (row: number) => boolean): WordIndex {
  function sieve(): LetterSieve {
    const found = sieves.get(words) ?? new LetterSieve(words);
    sieves.set(words, found);
    return found;
  }
  function wordsAt(rows: number[]): string[] {
    const found: string[] = [];
    for (const row of rows) if (includes(row)) found.push(words.at(row));
    return found;
  }
  return {
    extending: (prefix, letters) => wordsAt(sieve().extending(prefix, letters)),
    spelledFrom: (letters, shortest) => wordsAt(sieve().spelledFrom(letters, shortest)),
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
