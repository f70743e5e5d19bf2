import type { FoundTable } from '@shared/discovery';
import { addressesOf } from '@renderer/session/discovery';

/** Tables in order of name. Those that share one are told apart by the address on the host's screen. */
export function labelTables(tables: FoundTable[]): { table: FoundTable; label: string }[] {
  const sameName = (a: FoundTable, b: FoundTable): boolean =>
    a.name.localeCompare(b.name, 'en', { sensitivity: 'base' }) === 0;

  return tables
    .map((table) => {
      const shared = tables.some((other) => other !== table && sameName(other, table));
      return { table, label: shared ? `${table.name} (${addressesOf(table)[0]})` : table.name };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}
