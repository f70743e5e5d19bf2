import type { HostMode } from '@shared/protocol/bridge';
import { shutDoor } from '@main/runtime/door';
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
  return state && { ...saved, state: { ...state, ...privateName(state), ...shutDoor(state) } };
}

/** Only a release saved a table with no secret. */
function privateName({ secret, name, seats }: TableState): Partial<TableState> {
  const namesSomebody = seats.some((seat) => seat.memberId !== null && name.includes(seat.name));
  return !secret && namesSomebody ? { isNamePrivate: true } : {};
}
