import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { addNotice } from '@main/storage/notices';
import { addWordList, listWordLists } from '@main/storage/word-lists';
import { message } from '@shared/i18n';
import { testDatabase } from '../../support/database';
import { WORDTABLE } from '../../support/served';
import { tempFolder } from '../../support/temp-folder';

const SAMPLES = 'test/fixtures/cases/word-files';

let dataDir: string;
beforeEach(() => void (dataDir = join(tempFolder(), 'data')));

function words(args: string[], input?: string) {
  const [node, ...command] = [...WORDTABLE, 'words', ...args, '--data-dir', dataDir];
  return spawnSync(node!, command, { input, encoding: 'utf8' });
}

test('a dry run prints the sorted words, says what was skipped, and saves nothing', () => {
  expect(words(['import', `${SAMPLES}/numbered-with-title.txt`, '--dry-run'])).toMatchObject({
    status: 0,
    stdout: readFileSync(`${SAMPLES}/expected.txt`, 'utf8'),
    stderr: 'Skipped “Year 4 spelling, week 12” on line 1: a title or heading\n',
  });
  expect(existsSync(dataDir)).toBe(false);
});

test('a dry run gives each clue as JSON, and keeps a word with an apostrophe', () => {
  const list = 'café - We ate at a café.\ncouldn’t - I couldn’t see.';
  expect(JSON.parse(words(['import', '-', '--dry-run', '--json'], list).stdout)).toEqual([
    { word: 'cafe', spelling: 'café', sentence: 'We ate at a café.', clue: 'We ate at a ___.' },
    { word: "couldn't", spelling: 'couldn’t', sentence: 'I couldn’t see.', clue: 'I ___ see.' },
  ]);
});

test('a list is folded by its language, and an English one says that it lost an ñ', () => {
  expect(words(['import', '-', '--dry-run'], 'año')).toMatchObject({
    stdout: 'ano\n',
    stderr: 'Read “año” as “ano”. If these words are Spanish, use --language es.\n',
  });
  expect(words(['import', '-', '--language', 'es'], 'año\nano').stdout).toContain('2 words');
  expect(words(['list']).stdout).toMatch(/\t2 words\tadd\tes\n$/);
});

test('a list is imported, listed and removed', () => {
  const imported = words(['import', `${SAMPLES}/notepad-utf16.txt`, '--favour']);
  expect(imported.stdout).toContain('Saved 6 words as “notepad-utf16”');
  expect(words(['list']).stdout).toMatch(/^\w+\tnotepad-utf16\t6 words\tadd, favoured\ten\n$/);
  expect(JSON.parse(words(['list', '--json']).stdout)).toMatchObject([{ language: 'en' }]);
  expect(words(['remove', 'Notepad-UTF16']).status).toBe(0);
  expect(words(['list', '--json']).stdout).toBe('[]\n');
});

test('a command sees and makes changes while another process has the folder open', () => {
  const database = testDatabase(dataDir);
  const names = () => listWordLists(database).map(({ name }) => name);
  addWordList(database, { name: 'Pets', use: 'add', favoured: false }, ['cat']);
  expect(words(['import', '-', '--name', 'pets'], 'dog').stdout).toContain('“pets (2)”');
  expect(names()).toEqual(['Pets', 'pets (2)']);
  expect(words(['remove', 'Pets']).status).toBe(0);
  expect(names()).toEqual(['pets (2)']);
});

test('what has happened to the folder is said once, on standard error', () => {
  addNotice(testDatabase(dataDir), message('text', { text: 'A backup was used.' }));
  expect(words(['list', '--json'])).toMatchObject({
    stdout: '[]\n',
    stderr: 'A backup was used.\n',
  });
  expect(words(['list', '--json']).stderr).toBe('');
});

test('an unclear column is asked for, and --column answers', () => {
  const file = 'Pets,Farm\ncat,hen\ndog,pig\n';
  const asked = words(['import', '-'], file);
  expect(asked).toMatchObject({ status: 1, stdout: '' });
  expect(asked.stderr).toContain('--column "Farm"\then, pig');
  expect(existsSync(dataDir)).toBe(false);
  expect(words(['import', '-', '--dry-run', '--column', 'farm'], file).stdout).toBe('hen\npig\n');
});

test.each([
  ['no such file', 'missing.txt', ''],
  ['This is a PDF', '-', '%PDF-1.4'],
  ['nothing was added', '-', 'well-known\n\x1b[2Jx-ray\n'],
])('a failed import says "%s" and changes nothing', (cause, path, input) => {
  const { status, stdout, stderr } = words(['import', path], input);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('\x1b');
  expect(existsSync(dataDir)).toBe(false);
});

test('the ready-made lists are printed with their clues, apart from the host’s own', () => {
  const lists = JSON.parse(words(['list', '--ready-made', '--json']).stdout);
  expect(new Set(lists.map(({ name }: { name: string }) => name)).size).toBe(2 * 6 * 36);
  expect(lists[0].name).toBe('Year 1, week 1 (UK): Short a');
  expect(lists[0].words).toContainEqual({
    word: 'can',
    spelling: 'can',
    sentence: 'Ducks can swim very well.',
    clue: 'Ducks ___ swim very well.',
  });
  expect(existsSync(dataDir)).toBe(false);
});
