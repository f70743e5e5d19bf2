import { gameUi } from '@renderer/games';
import { describeEntry, extendLog } from '@renderer/table/panels/log';
import { partsOf } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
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
  const parts = (entry: LogEntry) =>
    partsOf(describeEntry(entry, ['ANT', 'ANTON'], gameUi('spellitony'))!);
  expect(parts({ n: 1, type: 'challenged', seat: 0, against: 1, word: 'ant' })).toEqual([
    { text: 'ANT challenged ' },
    { tag: 'word', text: 'ANT' },
    { text: '.' },
  ]);
  expect(parts({ n: 2, type: 'hinted', seat: 1 })).toEqual([{ text: 'ANTON took a hint.' }]);
});
