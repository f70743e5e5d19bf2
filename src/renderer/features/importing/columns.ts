import type { Choices, ColumnRole, ROLES_IN, TablePreview } from '@shared/library/import';

export type TableKind = keyof typeof ROLES_IN;

/** Nothing is saved while our guess is unsure and she has not said. */
export function awaitsAnswer({ layout }: TablePreview, choices: Choices): boolean {
  return layout.isUnsure && !choices.columns;
}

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

/** The roles once she has changed one. First names and surnames change places together. */
export function withRoleAt(
  columns: readonly ColumnRole[],
  picked: number,
  wanted: ColumnRole,
): ColumnRole[] {
  const given = columns[picked] ?? 'ignore';
  const isSwap = [given, wanted].every((role) => role === 'first-name' || role === 'surname');
  return columns.map((role, at) => {
    if (at === picked) return wanted;
    return isSwap && role === wanted ? given : role;
  });
}

/** Whether a column is the only one with names, and so holds each name whole. */
export function holdsWholeNames(columns: readonly ColumnRole[], column: number): boolean {
  return columns.every((role, at) => at === column || role === 'group' || role === 'ignore');
}
