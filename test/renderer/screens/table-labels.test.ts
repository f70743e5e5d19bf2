import { labelTables } from '@renderer/screens/home/table-labels';
import type { FoundTable } from '@shared/discovery';
import { expect, test } from 'vitest';

const found = (name: string, address: string, port = 47800) =>
  ({ name, addresses: [address], port }) as FoundTable;

test('F3: tables of one name are both listed, and told apart by address', () => {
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
