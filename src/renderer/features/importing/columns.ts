import type { ColumnRole } from '@shared/library/import';

export type TableKind = 'list' | 'register';

/** What a column can be, in each kind of table. */
export const ROLES: Record<TableKind, readonly ColumnRole[]> = {
  list: ['word', 'sentence', 'ignore'],
  register: ['name', 'first-name', 'surname', 'group', 'ignore'],
};

const SOUGHT: readonly ColumnRole[] = ['word', 'name', 'first-name'];

/** The roles once she has said which column has the words, or the names. It swaps with our guess. */
export function withSoughtAt(
  columns: readonly ColumnRole[],
  picked: number,
  kind: TableKind,
): ColumnRole[] {
  const guessed = columns.find((role) => SOUGHT.includes(role));
  const sought = guessed ?? (kind === 'list' ? 'word' : 'name');
  const given = columns[picked] ?? 'ignore';
  return columns.map((role, at) => {
    if (at === picked) return sought;
    if (role !== sought) return role;
    return given === sought ? 'ignore' : given;
  });
}
