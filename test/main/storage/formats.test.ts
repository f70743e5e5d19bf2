// These files are as the first release wrote them. Add fixtures for a new format; never edit these.
import { cpSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { GameList } from '@main/library/game-list';
import { readGame } from '@main/storage/score-book';
import { readSettings, settingsProblems } from '@main/storage/settings';
import { readWordList } from '@main/storage/word-lists';
import { tempFolder } from '../../support/temp-folder';
import { valueOf } from '../../support/outcomes';
import { readMoves } from './helpers';

let dataDir: string;
beforeEach(() => {
  dataDir = tempFolder();
  cpSync('test/fixtures/formats/1', dataDir, { recursive: true });
});

test('a journal of format 1 opens', () => {
  expect(readMoves(dataDir, 'lines')).toEqual([{ n: 1 }, { n: 2, note: 'Zoë' }]);
});

test('settings of format 1 open', () => {
  expect(settingsProblems(dataDir)).toEqual([]);
  expect(readSettings(dataDir)).toMatchObject({
    lastGame: 'spellitony',
    rules: { wordspiel: { options: { rounds: 2 } }, spellitony: { hints: 'free' } },
    window: { width: 1280, maximised: false },
    seating: { tableName: 'Kitchen table' },
  });
});

test('finished games of format 1 open', async () => {
  const page = await new GameList(dataDir).find({ search: '', limit: 10 });
  expect(page).toMatchObject({ total: 2, problems: [] });
  expect(valueOf(readGame(dataDir, 'wordspiel')).sheet.totals).toEqual([3, 6]);
  expect(valueOf(readGame(dataDir, 'spellitony')).sheet.rows[0]?.cells[0]?.word).toBe('quiz');
});

test('a word list of format 1 opens', () => {
  expect(valueOf(readWordList(dataDir, 'voted'))).toMatchObject({
    name: 'Words we voted in',
    use: 'add',
    words: { text: 'blorp\nzonk\n' },
  });
});
