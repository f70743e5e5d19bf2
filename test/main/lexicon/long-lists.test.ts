import { expect, test } from 'vitest';
import { WordLines } from '@main/lexicon/word-lines';
import { manyWords } from '../../support/many-words';
import { scanWords } from '../../support/plain-scan';
import { dictionaryWith } from './support';

const WORDS = manyWords(60_000);
const SORTED = WORDS.toSorted();

test.each([
  ['in order', SORTED],
  ['out of order, and with repeats', [...WORDS, ...WORDS.slice(0, 5000)]],
])('a list of several chunks, %s, gives each of its words once', (_, words) => {
  const dictionary = dictionaryWith({ familyFilter: false }, [
    { id: 'long', name: 'Long', use: 'replace', favoured: false, words: WordLines.from(words) },
  ]);
  const [index, scan, hand] = [dictionary.legalWords(), scanWords(SORTED), 'aabcdeefmnoz'];
  expect(index.spelledFrom(hand, 2).sort()).toEqual(scan.spelledFrom(hand, 2));
  expect(index.extending('k', hand).sort()).toEqual(scan.extending('k', hand));
  expect(SORTED.filter((word) => dictionary.verdict(word).status !== 'listed')).toEqual([]);
});
