import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { GameRecord } from '@shared/games/game-record';
import { sheetCsv, sheetFileName } from '@shared/games/sheet-csv';
import { summarise } from '@shared/library/summary';
import { recordOf } from '../support/records';

const finishedAt = new Date(2030, 2, 14, 19, 30).toISOString();
const rowsOf = (record: GameRecord) =>
  parse(sheetCsv(record), { bom: true, relax_column_count: true }) as string[][];

test('a sheet has a byte order mark, Windows line ends, and everything on the pad', () => {
  const record = recordOf({ finishedAt, scores: { Zoë: [0, 3], 'Ben, "Jr"': [4, 2] } });
  record.sheet.corrections.push({ id: 1, seat: 1, points: -2, note: 'Miscounted' });
  record.sheet.totals[1] = 4;
  record.sheet.hints[0] = 2;
  record.sheet.votedWords.push({ seat: 1, word: 'zonk' });
  expect(sheetCsv(record).split('\r\n')).toEqual([
    '\uFEFFWordSpiel,Zoë,"Ben, ""Jr"""',
    'Round 1,0,4',
    'Round 2,3,2',
    'Correction: Miscounted,,-2',
    'Total,3,4',
    'Result,Winner,',
    'Hints used,2,0',
    'Voted in,,zonk',
    '',
    'Table,Kitchen table',
    'Finished,2030-03-14 19:30',
    '',
  ]);
  expect(sheetFileName(record)).toBe('WordSpiel 2030-03-14 1930');
});

test.each([
  [[1], ['Was ahead', '']],
  [[2], ['Level', 'Level']],
])('nobody wins a game that was ended early, at %j against 2', (Ada, results) => {
  const record = recordOf({ scores: { Ada, Ben: [2] }, endedEarly: true });
  expect(rowsOf(record)).toContainEqual(['Result (ended early)', ...results]);
  expect(summarise(record).players.map(({ won }) => won)).toEqual([false, false]);
});

test('a game that scores words has each word beside its points', () => {
  const record = recordOf({ game: 'spellitony', scores: { Ada: [18], Ben: [17] } });
  expect(rowsOf(record).slice(0, 3)).toEqual([
    ['Spellitony', 'Ada', 'Ada (points)', 'Ben', 'Ben (points)'],
    ['Turn 1', 'quiz', '18', 'quick', '17'],
    ['Total', '', '18', '', '17'],
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+44', "'+44"],
  ['-Sam-', "'-Sam-"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t\r =1+1', "'=1+1"],
  ['Al;=1+1', "Al;'=1+1"],
  ['Anne-Marie', 'Anne-Marie'],
])('the name %j stays text', (name, field) => {
  const rows = rowsOf(recordOf({ scores: { [name]: [1], Ben: [2] }, tableName: name }));
  expect(rows[0]).toEqual(['WordSpiel', field, 'Ben']);
  expect(rows).toContainEqual(['Table', field]);
});
