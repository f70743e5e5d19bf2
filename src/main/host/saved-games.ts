import type { HostMode, UnfinishedGame } from '@shared/protocol/bridge';
import { whole } from '@shared/formats';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { JOURNAL_ENTRY } from '@main/storage/frozen';
import { openJournal, peekJournals, type SavedJournal } from '@main/storage/journal';
import { GAME_RECORD, saveGame } from '@main/storage/score-book';
import { settingsProblems } from '@main/storage/settings';
import { currentRules } from '@main/storage/stored';
import { phaseOf } from '@main/table/state';
import type { Entry } from '@main/table/store';

/** A journal's line: the table's entry, and how the table was being hosted. */
export interface SavedEntry extends Entry {
  mode: HostMode;
  port: number;
}

export const SAVED_ENTRY = JOURNAL_ENTRY.into<SavedEntry>((stored) => {
  const rules = currentRules(stored.state.rules);
  if (rules.is !== 'whole') return rules;
  // A record that cannot be read stays as it is, for the score book to refuse with a reason.
  const unfiled = stored.unfiled?.map((record) => {
    const read = GAME_RECORD.read(record);
    return read.is === 'whole' ? read.value : record;
  });
  const entry: unknown = { ...stored, unfiled, state: { ...stored.state, rules: rules.value } };
  return whole(entry as SavedEntry);
});

/** The tables that were not closed for good and are not open now, newest first. */
export function savedTables(dataDir: string): {
  saved: SavedJournal<SavedEntry>[];
  problems: Message[];
} {
  const { saved, problems } = peekJournals(dataDir, SAVED_ENTRY);
  return { saved, problems: [...problems, ...settingsProblems(dataDir)] };
}

export function isUnfinished({ last }: SavedJournal<SavedEntry>): boolean {
  return phaseOf(last.state) === 'playing';
}

/** Clears away the tables that stopped between games, and lists the games that are left. */
export function tidySavedGames(dataDir: string): { games: UnfinishedGame[]; problems: Message[] } {
  const { saved, problems } = savedTables(dataDir);
  problems.push(...clearAway(dataDir, saved));
  const games = saved.filter(isUnfinished).map(({ tableId, savedAt, last: { state } }) => ({
    tableId,
    tableName: state.name,
    game: state.rules.game,
    players: state.seats.map((seat) => seat.name),
    savedAt,
  }));
  return { games, problems };
}

/** Discards those of the tables that have no game to resume. Returns what went wrong. */
export function clearAway(dataDir: string, tables: SavedJournal<SavedEntry>[]): Message[] {
  return tables
    .filter((table) => !isUnfinished(table))
    .map(({ tableId }) => discardGame(dataDir, tableId))
    .flatMap((discarded) => (discarded.ok ? [] : discarded.why));
}

/** The journal stays if it holds a finished game that the score book cannot take yet. */
export function discardGame(dataDir: string, tableId: string): Outcome {
  const opened = openJournal(dataDir, tableId, SAVED_ENTRY);
  if (!opened.ok) return opened;
  const { journal, entries } = opened.value;
  for (const record of entries.flatMap(({ unfiled = [] }) => unfiled)) {
    const saved = saveGame(dataDir, record);
    if (saved.ok) continue;
    journal.close();
    return saved;
  }
  return journal.remove();
}
