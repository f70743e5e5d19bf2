import type { HostMode } from '@shared/protocol/bridge';
import type { Database } from '@main/storage/database';
import { type Hosted, listHosted, readHosted, withCurrentRules } from '@main/storage/hosted';
import type { TableState } from './state';

export type SavedTable = Hosted<TableState>;

export function savedTable(database: Database, id: string): SavedTable | undefined {
  const saved = readHosted<TableState>(database, id);
  return saved && saved.kind !== 'room' ? upToDate(saved) : undefined;
}

/** Newest first. */
export function savedTables(database: Database, modes: HostMode[]): SavedTable[] {
  return listHosted<TableState>(database, modes).flatMap((saved) => upToDate(saved) ?? []);
}

function upToDate(saved: SavedTable): SavedTable | undefined {
  const state = withCurrentRules(saved.state);
  return state && { ...saved, state };
}
