import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { WordLines } from '@main/lexicon/word-lines';
import { GivenLines } from '@main/storage/given-lines';
import * as lists from '@main/storage/word-lists';
import { tempFolder } from '../../support/temp-folder';
import { reasonOf, valueOf } from '../../support/outcomes';
import { inEnglish, setAsideFiles } from './helpers';

let dataDir: string;
beforeEach(() => void (dataDir = tempFolder()));

const add = (name: string, words = ['cat', 'dog']) =>
  lists.addWordList(dataDir, { name, use: 'add', favoured: true }, words);
const names = () => lists.listWordLists(dataDir).map(({ name }) => name);
const pathOf = (id: string) => join(dataDir, 'word-lists', `${id}.words`);

test('a list is added, changed and removed', () => {
  const { id } = valueOf(add('Pets'));
  expect(lists.listWordLists(dataDir)).toEqual([
    { id, name: 'Pets', use: 'add', favoured: true, wordCount: 2 },
  ]);
  lists.changeWordList(dataDir, id, { name: 'No pets', use: 'ban', favoured: true });
  expect(valueOf(lists.readWordList(dataDir, id))).toEqual({
    id,
    name: 'No pets',
    use: 'ban',
    favoured: false,
    words: WordLines.from(['cat', 'dog']),
    given: new GivenLines(),
  });
  lists.removeWordList(dataDir, id);
  expect(names()).toEqual([]);
  expect(reasonOf(lists.readWordList(dataDir, id))).toMatch(/no longer there/);
});

test('names are clean, different from each other, and in the order that people count', () => {
  for (const name of ['Week 10', 'Week 2', 'week 2', 'Red\x1b\n list']) add(name);
  expect(names()).toEqual(['Red list', 'Week 2', 'week 2 (2)', 'Week 10']);
  expect(reasonOf(add('  '))).toBe('Give the list a name.');
});

test('voted words gather in one list, which keeps the name that the host gives it', () => {
  const { id } = valueOf(lists.keepVotedWords(dataDir, ['zonk', 'blorp']));
  lists.changeWordList(dataDir, id, { name: 'Ours', use: 'add', favoured: false });
  lists.keepVotedWords(dataDir, ['zonk', 'meep']);
  expect(names()).toEqual(['Ours']);
  expect([...valueOf(lists.readWordList(dataDir, id)).words]).toEqual(['blorp', 'meep', 'zonk']);
});

test.each([
  ['cut short', (text: string) => text.slice(0, -3)],
  ['spoilt', (text: string) => text.replace('cat', 'c\0t')],
])('a list that is %s is set aside when it is read', (_, spoil) => {
  const { id } = valueOf(add('Pets'));
  const damaged = spoil(readFileSync(pathOf(id), 'utf8'));
  writeFileSync(pathOf(id), damaged);
  expect(reasonOf(lists.readWordList(dataDir, id))).toMatch(/damaged/);
  expect(setAsideFiles(dataDir).map(String)).toEqual([damaged]);
});

test('a damaged or newer list hides no other, and the newer one is left alone', () => {
  add('Pets');
  writeFileSync(pathOf('broken'), 'rubbish');
  writeFileSync(pathOf('voted'), '{"format":3}\n');
  expect(names()).toEqual(['Pets']);
  expect(inEnglish(lists.inspectWordLists(dataDir)).problems).toEqual([
    expect.stringContaining('was damaged'),
    expect.stringContaining('newer Wordtable'),
  ]);
  expect(reasonOf(lists.keepVotedWords(dataDir, ['zonk']))).toMatch(/newer/);
  expect(readFileSync(pathOf('voted'), 'utf8')).toBe('{"format":3}\n');
});
