import { z } from 'zod';
import type { HostMode, UnfinishedGame } from '@shared/bridge';
import { houseRulesSchema } from '@shared/games/schemas';
import { type Outcome, succeed } from '@shared/outcome';
import { onDisk } from '@main/storage/files';
import { openJournal, peekJournals, type SavedJournal } from '@main/storage/journal';
import { saveGame } from '@main/storage/score-book';
import { settingsProblems } from '@main/storage/settings';
import { phaseOf } from '@main/table/state';
import type { Entry } from '@main/table/store';

/** A journal's line: the table's entry, and how the table was being hosted. */
export interface SavedEntry extends Entry {
  mode: HostMode;
  port: number;
}

const list = z.array(z.object({}));

/** The outline only: each line's checksum already shows that it is as it was written. */
const outlineSchema = z.object({
  mode: z.enum(['lan', 'solo']),
  port: z.int(),
  log: list,
  turns: z.array(z.unknown()),
  state: z.object({
    id: z.string(),
    name: z.string(),
    rules: houseRulesSchema,
    members: list.nonempty(),
    seats: list,
    match: z.object({ id: z.string(), cards: z.object({}) }).nullable(),
  }),
});

export function isSavedEntry(value: unknown): value is SavedEntry {
  return outlineSchema.safeParse(value).success;
}

/** The tables that were not closed for good and are not open now, newest first. */
export function savedTables(dataDir: string): {
  saved: SavedJournal<SavedEntry>[];
  problems: string[];
} {
  const { saved, problems } = peekJournals(dataDir, isSavedEntry);
  return { saved, problems: [...problems, ...settingsProblems(dataDir)] };
}

export function isUnfinished({ last }: SavedJournal<SavedEntry>): boolean {
  return phaseOf(last.state) === 'playing';
}

/** Also clears away the tables that stopped between games, which hold nothing to resume. */
export function unfinishedGames(dataDir: string): { games: UnfinishedGame[]; problems: string[] } {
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
export function clearAway(dataDir: string, tables: SavedJournal<SavedEntry>[]): string[] {
  return tables
    .filter((table) => !isUnfinished(table))
    .map(({ tableId }) => discardGame(dataDir, tableId))
    .flatMap((discarded) => (discarded.ok ? [] : discarded.reason));
}

/** The journal stays if it holds a finished game that the score book cannot take yet. */
export function discardGame(dataDir: string, tableId: string): Outcome {
  const opened = openJournal(dataDir, tableId, isSavedEntry);
  if (!opened.ok) return opened;
  const { journal, entries } = opened.value;
  for (const record of entries.flatMap(({ unfiled = [] }) => unfiled)) {
    const saved = saveGame(dataDir, record);
    if (saved.ok) continue;
    journal.close();
    return saved;
  }
  return onDisk('delete the saved game', () => succeed(void journal.remove()));
}
