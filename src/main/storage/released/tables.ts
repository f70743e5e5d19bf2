import { whole } from '@shared/formats';
import type { Database } from '@main/storage/database';
import { isDeleted } from '@main/storage/deletions';
import {
  addHistory,
  addHosted,
  addRequest,
  type Hosted,
  readHosted,
  removeHosted,
} from '@main/storage/hosted';
import { GAME_RECORD, saveGame } from '@main/storage/score-book';
import { currentRules } from '@main/storage/current-rules';
import { nextHandicap, nextRules } from './choices';
import type { ReleasedFile } from './folder';
import { readJournal } from './journal';
import { isAsImported, type FileVerdict } from './ledger';
import { hasMatch } from './library';
import { JOURNAL_ENTRY, type TableEntry } from './schemas';

/** A table as its journal left it, with the log and the turns of its present match. */
export interface ReleasedTable extends Pick<
  TableEntry,
  'state' | 'mode' | 'port' | 'log' | 'turns'
> {
  savedAt: string;
  requests: string[];
  /** Finished games that the score book may not have had yet, the latest version last. */
  unfiled: unknown[];
}

const ENTRY = JOURNAL_ENTRY.into<TableEntry>((entry) => {
  const { match, seats, rules: stored } = entry.state;
  const next = nextRules(stored);
  if (next.is !== 'whole') return next;
  const rules = match ? currentRules(stored) : next;
  if (rules.is !== 'whole') return rules;
  const state = {
    ...entry.state,
    rules: { ...stored, ...(rules.value as object) },
    match: match && { ...match, nextOptions: next.value.options },
    seats: match
      ? seats
      : seats.map((seat) => ({ ...seat, handicap: nextHandicap(seat.handicap, stored.game) })),
  };
  return whole({ ...entry, state });
});

export function readTable(file: ReleasedFile): { verdict: FileVerdict; table?: ReleasedTable } {
  const { verdict, entries } = readJournal(file.path, ENTRY);
  const last = entries.at(-1);
  if (!last) return { verdict };
  const ofMatch = entries.filter(({ state }) => state.match?.id === last.state.match?.id);
  const table = {
    ...last,
    // A journal that was copied under another name is known by that name.
    state: { ...last.state, id: file.id },
    savedAt: file.modifiedAt,
    log: ofMatch.flatMap(({ log }) => log),
    turns: ofMatch.flatMap(({ turns }) => turns),
    requests: entries.flatMap(({ earlierRequests = [], request = [] }) =>
      earlierRequests.concat(request),
    ),
    unfiled: entries.flatMap(({ unfiled = [] }) => unfiled),
  };
  return { verdict, table };
}

/** `wasFiled` tells of the matches that the database had before this import. */
export function importTable(
  database: Database,
  file: ReleasedFile,
  wasFiled: (matchId: string) => boolean,
): FileVerdict {
  const { verdict, table } = readTable(file);
  if (!table) return verdict;
  const records = table.unfiled.map((record) => GAME_RECORD.read(record));
  if (records.some(({ is }) => is === 'newer')) return 'newer';
  // The journal is ahead of the score book, which may lack a late correction.
  const filed = records.map(
    (record) =>
      record.is === 'whole' && (wasFiled(record.value.id) || saveGame(database, record.value).ok),
  );

  if (isAsImported(database, file)) removeHosted(database, file.id);
  if (!readHosted(database, file.id) && !hasSinceEnded(database, table)) {
    addTable(database, table, { kind: table.mode, port: table.port });
  }
  return filed.every(Boolean) ? verdict : 'damaged';
}

function hasSinceEnded(database: Database, { state: { match } }: ReleasedTable): boolean {
  if (!match || match.end) return false;
  return hasMatch(database, match.id) || isDeleted(database, { kind: 'match', id: match.id });
}

export function addTable(
  database: Database,
  { state, savedAt, log, turns, requests }: ReleasedTable,
  hosting: Pick<Hosted<object>, 'kind'> & Partial<Hosted<object>>,
): void {
  const { id } = state;
  addHosted(database, { ...hosting, id, savedAt, state });
  const byNumber = new Map(log.map((entry) => [entry.n, entry]));
  for (const [n, entry] of byNumber) addHistory(database, id, 'log', n, entry);
  turns.forEach((turn, index) => addHistory(database, id, 'turn', index + 1, turn));
  for (const request of requests) addRequest(database, id, request);
}
