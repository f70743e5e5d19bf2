import { aroundWord, extendLog } from '@renderer/table/panels/log';
import type { LogEntry } from '@shared/views';
import { expect, it } from 'vitest';

const log = (...numbers: number[]): LogEntry[] => numbers.map((n) => ({ n, type: 'resumed' }));

it('joins the latest entries to those known, each once', () => {
  expect(extendLog(log(1, 2, 3), log(3, 4))).toEqual(log(1, 2, 3, 4));
  expect(extendLog(log(1, 2), log(3, 4))).toEqual(log(1, 2, 3, 4));
});

it('never hides that entries were missed', () => {
  expect(extendLog(log(1, 2), log(7, 8))).toEqual(log(7, 8));
});

it('finds the played word, and not a name that looks like it', () => {
  expect(aroundWord('ANT made ANT for 3 points.', 'ant')).toEqual({
    before: 'ANT made ',
    word: 'ant',
    after: ' for 3 points.',
  });
  expect(aroundWord('ANTON took a hint.', 'ant')).toEqual({ before: 'ANTON took a hint.' });
});
