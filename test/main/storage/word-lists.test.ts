import { beforeEach, expect, test } from 'vitest';
import type { Database } from '@main/storage/database';
import { WordLines } from '@main/lexicon/word-lines';
import { GivenLines } from '@main/storage/given-lines';
import * as lists from '@main/storage/word-lists';
import { testDatabase } from '../../support/database';
import { manyWords } from '../../support/many-words';
import { cannotSave, valueOf, whyOf } from '../../support/outcomes';

let database: Database;
beforeEach(() => void (database = testDatabase()));

const add = (name: string, words = ['cat', 'dog']) =>
  lists.addWordList(database, { name, use: 'add', favoured: true }, words);
const names = () => lists.listWordLists(database).map(({ name }) => name);

test('a list is added, changed and removed', () => {
  const { id } = valueOf(add('Pets'));
  expect(lists.listWordLists(database)).toEqual([
    { id, name: 'Pets', use: 'add', favoured: true, wordCount: 2, language: 'en' },
  ]);
  lists.changeWordList(database, id, { name: 'No pets', use: 'ban', favoured: true });
  expect(valueOf(lists.readWordList(database, id))).toEqual({
    id,
    name: 'No pets',
    use: 'ban',
    favoured: false,
    language: 'en',
    words: WordLines.from(['cat', 'dog']),
    given: new GivenLines(),
  });
  lists.removeWordList(database, id);
  expect(names()).toEqual([]);
  expect(whyOf(lists.readWordList(database, id)).code).toBe('storage.listGone');
});

test('names are clean, different from each other, and in the order that people count', () => {
  for (const name of ['Week 10', 'Week 2', 'week 2', 'Red\x1b\n list']) add(name);
  expect(names()).toEqual(['Red list', 'Week 2', 'week 2 (2)', 'Week 10']);
  expect(whyOf(add('  ')).code).toBe('storage.listUnnamed');
});

test('voted words gather in one list, which keeps the name that the host gives it', () => {
  const { id } = valueOf(lists.keepVotedWords(database, ['zonk', 'blorp']));
  lists.changeWordList(database, id, { name: 'Ours', use: 'add', favoured: false });
  lists.keepVotedWords(database, ['zonk', 'meep']);
  expect(names()).toEqual(['Ours']);
  expect([...valueOf(lists.readWordList(database, id)).words]).toEqual(['blorp', 'meep', 'zonk']);
});

test('a list in a newer version’s language is not offered, and hides no other', () => {
  add('Pets');
  const { id } = valueOf(add('Animali'));
  database.run("UPDATE word_lists SET language = 'it' WHERE id = ?", id);
  expect(names()).toEqual(['Pets']);
  expect(lists.readWordList(database, id).ok).toBe(false);
});

test('a list that the disk has no room for changes nothing', () => {
  add('Pets');
  database.sqlite.exec('PRAGMA max_page_count = 1');
  expect(whyOf(add('Long', manyWords(10_000).sort()))).toMatchObject(
    cannotSave('storage.diskFull'),
  );
  expect(names()).toEqual(['Pets']);
});
