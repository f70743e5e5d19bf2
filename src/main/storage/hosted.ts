import type { HouseRules } from '@shared/games';
import type { HostMode } from '@shared/protocol/bridge';
import type { Database } from './database';
import type { StoredRules } from './record-format';
import { currentRules } from './current-rules';

// Tables and rooms that are open, or saved to go on with. Their states are stored whole, so a
// changed dictionary or rule cannot break one.

export type HostedKind = HostMode | 'room' | 'class-table';

export interface Hosted<State> {
  id: string;
  kind: HostedKind;
  /** For a class's table. */
  roomId: string | null;
  /** Where it was last served, so that its guests find it again. */
  port: number | null;
  savedAt: string;
  state: State;
}

/** Far more than the clients of every table can have in flight. */
const REQUESTS_REMEMBERED = 20_000;

const SELECT = 'SELECT id, kind, room_id AS roomId, port, saved_at AS savedAt, state FROM hosted';

function parsed<State>(row: Hosted<string>): Hosted<State> {
  return { ...row, state: JSON.parse(row.state) as State };
}

export function readHosted<State>(database: Database, id: string): Hosted<State> | undefined {
  const row = database.get<Hosted<string>>(`${SELECT} WHERE id = ?`, id);
  return row && parsed(row);
}

/** Newest first. */
export function listHosted<State>(database: Database, kinds: HostedKind[]): Hosted<State>[] {
  const sql = `${SELECT} WHERE kind IN (SELECT value FROM json_each(?)) ORDER BY saved_at DESC`;
  return database.all<Hosted<string>>(sql, JSON.stringify(kinds)).map(parsed<State>);
}

/** Fills in any house rule added since it was saved. Undefined if only a newer app can play it. */
export function withCurrentRules<Holder extends { rules: HouseRules }>(
  holder: Holder,
): Holder | undefined {
  const rules = currentRules(holder.rules as unknown as StoredRules);
  return rules.is === 'whole' ? { ...holder, rules: rules.value } : undefined;
}

export function addHosted(
  database: Database,
  hosted: Pick<Hosted<object>, 'id' | 'kind' | 'state'> & Partial<Hosted<object>>,
): void {
  const { id, kind, roomId = null, port = null, savedAt = new Date().toISOString() } = hosted;
  const values = [id, kind, roomId, port, savedAt, JSON.stringify(hosted.state)];
  database.run('INSERT INTO hosted VALUES (?, ?, ?, ?, ?, ?)', ...values);
}

export function saveState(database: Database, id: string, state: object): void {
  const sql = 'UPDATE hosted SET state = ?, saved_at = ? WHERE id = ?';
  database.run(sql, JSON.stringify(state), new Date().toISOString(), id);
}

export function savePort(database: Database, id: string, port: number): void {
  database.run('UPDATE hosted SET port = ? WHERE id = ?', port, id);
}

/** Its history goes with it, and so do a room's tables. */
export function removeHosted(database: Database, id: string): void {
  database.run('DELETE FROM hosted WHERE id = ?', id);
}

export function hasRequest(database: Database, id: string, request: string): boolean {
  const sql = 'SELECT 1 FROM requests WHERE hosted_id = ? AND request = ?';
  return database.get(sql, id, request) !== undefined;
}

export function addRequest(database: Database, id: string, request: string): void {
  database.run('INSERT OR IGNORE INTO requests (hosted_id, request) VALUES (?, ?)', id, request);
  database.run(
    'DELETE FROM requests WHERE n <= (SELECT max(n) FROM requests) - ?',
    REQUESTS_REMEMBERED,
  );
}

type HistoryKind = 'log' | 'turn';

export function addHistory(
  database: Database,
  id: string,
  kind: HistoryKind,
  n: number,
  entry: unknown,
): void {
  database.run('INSERT INTO history VALUES (?, ?, ?, ?)', id, kind, n, JSON.stringify(entry));
}

/** Oldest first: all of them, or the `last` few of those numbered below `before`. */
export function readHistory<Entry>(
  database: Database,
  id: string,
  kind: HistoryKind,
  { before = Number.MAX_SAFE_INTEGER, last = -1 } = {},
): Entry[] {
  const sql = `SELECT entry FROM history WHERE hosted_id = ? AND kind = ? AND n < ?
    ORDER BY n DESC LIMIT ?`;
  const rows = database.all<{ entry: string }>(sql, id, kind, before, last);
  return rows.reverse().map(({ entry }) => JSON.parse(entry) as Entry);
}

export function clearHistory(database: Database, id: string): void {
  database.run('DELETE FROM history WHERE hosted_id = ?', id);
}
