import type { Message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import type { UnfinishedGame, UnfinishedRoom } from '@shared/protocol/bridge';
import { savedRoom } from '@main/classroom/saved';
import type { Database } from '@main/storage/database';
import { removeHosted } from '@main/storage/hosted';
import { isOpen, takeLock } from '@main/storage/locks';
import { takeNotices } from '@main/storage/notices';
import { type SavedTable, savedTables } from '@main/table/saved';
import { everybodyIn, phaseOf } from '@main/table/state';

// What can be gone on with: tables and lessons that were saved, or cut short.

/** After this long it is another day's lesson, whose results must not be mixed with these. */
const LESSON_ENDS_MS = 12 * 60 * 60 * 1000;

/** The family's tables that nobody is hosting just now, newest first. */
export function closedTables(database: Database): SavedTable[] {
  return savedTables(database, ['lan', 'solo']).filter((table) => !isOpen(database, table));
}

export function isUnfinished({ state }: SavedTable): boolean {
  return phaseOf(state) === 'playing';
}

/** Clears away the tables that stopped between games, and lists the games that are left. */
export function savedGames(database: Database): { games: UnfinishedGame[]; problems: Message[] } {
  const tables = closedTables(database);
  clearAway(database, tables);
  const games = tables.filter(isUnfinished).map(({ id, savedAt, state }) => ({
    tableId: id,
    tableName: state.name,
    game: state.rules.game,
    realCards: state.rules.realCards,
    players: everybodyIn(state.seats).map(({ name }) => name),
    savedAt,
  }));
  return { games, problems: takeNotices(database) };
}

/** Discards those with no game to resume. Any that cannot go now goes next time. */
export function clearAway(database: Database, tables: SavedTable[]): void {
  for (const table of tables) if (!isUnfinished(table)) discardGame(database, table.id);
}

export function discardGame(database: Database, tableId: string): Outcome {
  const unlock = takeLock(database, tableId);
  if (!unlock.ok) return unlock;
  const removed = database.write(() => succeed(void removeHosted(database, tableId)));
  unlock.value();
  return removed;
}

/** Today's lesson, if it was saved and nobody is hosting it. */
export function savedLesson(database: Database, timeOfDay = Date.now()): UnfinishedRoom | null {
  const saved = savedRoom(database);
  if (!saved?.state.class || isOpen(database, saved)) return null;
  const { id: roomId, savedAt, state } = saved;
  const isTodays = timeOfDay - Date.parse(savedAt) < LESSON_ENDS_MS;
  return isTodays ? { roomId, name: state.class?.name ?? '', savedAt } : null;
}
