import { beforeEach, expect, test } from 'vitest';
import type { Database } from '@main/storage/database';
import { findInWordList, putWord, removeWord } from '@main/library/list-words';
import { addWordList, changeWordList, readGiven, readWordList } from '@main/storage/word-lists';
import { message } from '@shared/i18n';
import { valueOf, whyOf } from '../../support/outcomes';
import { testLexicon } from '../../support/lexicon';
import { testDatabase } from '../../support/database';

const DETAILS = { name: 'Week 1', use: 'add', favoured: true } as const;
const CAFE = { spelling: 'café', note: 'We had tea in a café.' };

let database: Database;
let id: string;
beforeEach(() => {
  database = testDatabase();
  const given = new Map([['cafe', CAFE]]);
  ({ id } = valueOf(addWordList(database, DETAILS, ['cafe', 'febuary', 'fern'], given)));
});

const entries = (search = '') =>
  valueOf(findInWordList(database, id, search, testLexicon())).entries;
const put = (spelling: string, note = '', replacing?: string) =>
  putWord(database, id, { spelling, note }, replacing);

test('words are added, respelled, explained and removed, and outlive a new name', () => {
  valueOf(put(' apple ', 'One\ta\nday.'));
  valueOf(put('February', 'It is short.', 'febuary'));
  valueOf(put('café', '', 'cafe'));
  expect(valueOf(removeWord(database, id, 'fern')).wordCount).toBe(3);
  valueOf(changeWordList(database, id, { ...DETAILS, name: 'Week 2' }));
  expect(entries().map((entry) => ({ ...entry, clue: undefined }))).toEqual([
    { word: 'apple', note: 'One a day.' },
    { word: 'cafe', spelling: 'café' },
    { word: 'february', spelling: 'February', note: 'It is short.' },
  ]);
});

test('each word keeps its own sentence, in whatever order they come', () => {
  const words = ['cat', 'zebra', 'ca', 'cats', 'ant', 'cafes', 'moth', 'caf'];
  for (const word of words) valueOf(put(word, `On ${word}.`));
  const given = readGiven(database, id);
  expect(words.map((word) => given.get(word)?.note)).toEqual(words.map((word) => `On ${word}.`));
  expect(['aa', 'cab', 'fern', 'zz'].filter((word) => given.get(word))).toEqual([]);
});

test('a word that is removed takes its sentence with it', () => {
  expect(readGiven(database, id).get('cafe')).toEqual(CAFE);
  valueOf(removeWord(database, id, 'cafe'));
  expect(readGiven(database, id).bytes).toHaveLength(0);
});

test('a word with an apostrophe is kept and changed, apart from those that cards can spell', () => {
  expect(valueOf(put('couldn’t', 'I couldn’t see.')).wordCount).toBe(4);
  valueOf(put('apple'));
  valueOf(changeWordList(database, id, { ...DETAILS, name: 'Week 2' }));
  expect(entries('couldn’')).toMatchObject([{ word: "couldn't", spelling: 'couldn’t' }]);
  expect(whyOf(put("couldn't"))).toEqual(message('listWords.repeat', { word: 'couldn’t' }));
  const list = valueOf(readWordList(database, id));
  expect([...list.words]).toEqual(['apple', 'cafe', 'febuary', 'fern']);
  expect(list.apostropheWords).toEqual(["couldn't"]);
  expect(valueOf(removeWord(database, id, "couldn't")).wordCount).toBe(4);
});

test('her own clue is kept, and does not give the word away', () => {
  const ownClue = 'Ferns are green. A ___ has fronds.';
  valueOf(putWord(database, id, { spelling: 'fern', note: 'A fern.', ownClue }, 'fern'));
  expect(entries('fern')).toEqual([
    { word: 'fern', note: 'A fern.', ownClue, clue: '___ are green. A ___ has fronds.' },
  ]);
});

test('a search ignores accents, and puts the words that begin with it first', () => {
  expect(entries('FÉ').map(({ word }) => word)).toEqual(['febuary', 'fern', 'cafe']);
  expect(findInWordList(database, id, 'zz', testLexicon())).toMatchObject({
    value: { matching: 0, total: 3 },
  });
});

test.each([
  [' ', '', message('listWords.empty')],
  ['ice cream', '', message('listWords.phrase')],
  ['‘cat’', '', message('listWords.sign', { sign: "'" })],
  ['brand™', '', message('listWords.sign', { sign: '™' })],
  ['кот', '', message('listWords.sign', { sign: 'к' })],
  ['I', '', message('listWords.short')],
  ['a'.repeat(65), '', message('listWords.long', { most: 64 })],
  ['Cafe', '', message('listWords.repeat', { word: 'café' })],
  ['fern', 'x'.repeat(302), message('listWords.longNote', { over: 2 })],
])('%j in the place of a word is refused, and nothing is lost', (spelling, note, why) => {
  const before = readWordList(database, id);
  expect(whyOf(put(spelling, note, 'fern'))).toEqual(why);
  expect(readWordList(database, id)).toEqual(before);
});
