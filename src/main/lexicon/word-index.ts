import { lazy } from '@shared/lazy';
import { type LetterNumbers, MOST_LETTERS, numberLetters } from './letter-numbers';
import { LetterSieve } from './letter-sieve';
import { SortedWords } from './sorted-words';
import type { WordIndex } from './types';
import { WordLines } from './word-lines';

/** One search serves every dictionary that has those words. */
const searches = new WeakMap<SortedWords, Search>();

/** Takes folded words, in any order. */
export function indexWords(words: Iterable<string>): WordIndex {
  return indexRows(SortedWords.from(WordLines.from([...words]).text), () => true);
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

/** As `WordIndex`, but it gives rows. */
interface Search {
  extending(prefix: string, letters: string): number[];
  spelledFrom(letters: string, shortest: number): number[];
}

/** Half of a set of letters. */
const KEY_BITS = MOST_LETTERS / 2;
const KEYS = 2 ** KEY_BITS;

interface Ordering {
  order: Uint32Array;
  /** Where the rows with each key begin. */
  starts: Uint32Array;
}

/** Each kind of search has the order that suits it, and builds its sieve when first used. */
function searchOf(words: SortedWords): Search {
  const numbers = lazy(() => numberLetters(words));
  const byBeginning = lazy(() => new LetterSieve(words, numbers(), everyRow(words)));
  const byLetters = lazy(() => {
    const { order, starts } = orderByLetters(words, numbers());
    return { sieve: new LetterSieve(words, numbers(), order), starts };
  });

  return {
    extending(prefix, letters) {
      const span = words.rowsExtending(prefix);
      return span.first < span.end ? byBeginning().find(span, prefix + letters) : [];
    },
    spelledFrom(letters, shortest) {
      const { sieve, starts } = byLetters();
      const startOf = (length: number): number => starts[length] ?? words.size;
      return sieve.find({ first: startOf(shortest), end: startOf(letters.length + 1) }, letters);
    },
  };
}

/** By length, and then so that words with the same rare letters stand together. */
function orderByLetters(words: SortedWords, { byCode }: LetterNumbers): Ordering {
  const letterSets = new Uint32Array(words.size);
  for (let row = 0; row < words.size; row++) {
    let letters = 0;
    for (let position = words.lengthAt(row) - 1; position >= 0; position--) {
      letters |= 1 << (byCode[words.codeAt(row, position)] ?? 0);
    }
    letterSets[row] = letters;
  }
  const byCommon = sortBy(everyRow(words), (row) => (letterSets[row] ?? 0) % KEYS);
  const byRare = sortBy(byCommon.order, (row) => (letterSets[row] ?? 0) >>> KEY_BITS);
  const { order, starts } = sortBy(byRare.order, (row) => words.lengthAt(row));
  // Beyond the longest word, every start is the end.
  return { order, starts: starts.slice(0, starts.indexOf(words.size)) };
}

/** A counting sort: it keeps ties in order, and takes time in step with the number of rows. */
function sortBy(rows: Uint32Array, keyOf: (row: number) => number): Ordering {
  const keys = new Uint16Array(rows.length);
  const starts = new Uint32Array(KEYS + 1);
  for (let place = 0; place < rows.length; place++) {
    const key = (keys[place] = keyOf(rows[place] ?? 0));
    starts[key + 1] = (starts[key + 1] ?? 0) + 1;
  }
  for (let key = 1; key <= KEYS; key++) starts[key] = (starts[key] ?? 0) + (starts[key - 1] ?? 0);

  const order = new Uint32Array(rows.length);
  const next = starts.slice();
  for (let place = 0; place < rows.length; place++) {
    const key = keys[place] ?? 0;
    order[next[key] ?? 0] = rows[place] ?? 0;
    next[key] = (next[key] ?? 0) + 1;
  }
  return { order, starts };
}

function everyRow(words: SortedWords): Uint32Array {
  const rows = new Uint32Array(words.size);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return rows;
}
