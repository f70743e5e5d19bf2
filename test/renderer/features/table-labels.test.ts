import { describeTable, labelTables } from '@renderer/features/common/table-facts';
import type { FoundTable } from '@shared/protocol';
import { expect, test } from 'vitest';

const found = (name: string, address: string, port = 47800) =>
  ({ name, addresses: [address], port }) as FoundTable;

test('tables of one name are both listed, and told apart by address', () => {
  const tables = [
    found('Sam’s table', '10.0.0.7', 47801),
    found('Ada’s table', '10.0.0.9'),
    found('sam’s table', '10.0.0.7'),
  ];
  expect(labelTables(tables).map(({ label }) => label)).toEqual([
    'Ada’s table',
    'sam’s table (10.0.0.7:47800)',
    'Sam’s table (10.0.0.7:47801)',
  ]);
});

test('a listed table of a game that this version lacks says that it needs a newer one', () => {
  const table = { ...found('Den', '10.0.0.7'), seats: 2 };
  expect(describeTable({ ...table, game: 'rummy' })).toBe('This table needs a newer Wordtable');
  expect(describeTable({ ...table, game: 'wordspiel' })).toBe('WordSpiel · 2 of 6 seats');
});
