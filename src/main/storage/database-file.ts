import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Outcome, type Refusal, refuse } from '@shared/outcome';
import { causeOf, Database } from './database';
import { type DiskFailure, diskRefusal } from './files';
import { APPLICATION_ID, MIGRATIONS, NEW_KEY } from './schema';

// Work on a database as a file: a backup, a draft, or the folder's own before it is opened.

export const PAGE_SIZE = 4096;

/** How long to wait for another process's write. */
export const BUSY_MS = 5000;

export interface Revision {
  n: number;
  savedAt: string;
}

export const NO_REVISION: Revision = { n: 0, savedAt: '' };

export function revisionOf(database: Database): Revision {
  return database.get<Revision>('SELECT n, saved_at AS savedAt FROM revision') ?? NO_REVISION;
}

export function isDamage(error: unknown): boolean {
  return causeOf(error)?.code === 'storage.corrupt';
}

/** For an error from either SQLite or `fs`. */
export function fileRefusal(failure: DiskFailure, path: string, error: unknown): Refusal {
  const cause = causeOf(error);
  return cause ? refuse(failure, { path, cause }) : diskRefusal(failure, path, error);
}

export function onFile<Value>(
  failure: DiskFailure,
  path: string,
  work: () => Outcome<Value>,
): Outcome<Value> {
  try {
    return work();
  } catch (error) {
    return fileRefusal(failure, path, error);
  }
}

/** Gives a connection the tables of another file, under `name`, while `work` runs. */
export function withAttached<Value>(
  database: Database,
  { path, name, mode = 'ro' }: { path: string; name: string; mode?: 'ro' | 'rw' },
  work: () => Value,
): Value {
  const uri = `file:${path.replace(/[%?#]/g, encodeURIComponent)}?mode=${mode}`;
  database.run(`ATTACH ? AS ${name}`, uri);
  try {
    return work();
  } finally {
    if (database.sqlite.isTransaction) database.sqlite.exec('ROLLBACK');
    database.sqlite.exec(`DETACH ${name}`);
  }
}

/**
 * The file is attached, as `file`, and not opened: the driver's `close` holds on to a file until
 * its statements are collected, and Windows could then neither rename nor delete it.
 */
export function withFile<Value>(
  path: string,
  access: 'read' | 'write' | 'salvage',
  work: (file: Database) => Value,
): Value {
  const sqlite = new DatabaseSync(':memory:', { timeout: BUSY_MS, defensive: false });
  const file = new Database(sqlite, path);
  try {
    sqlite.exec('PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON');
    // SQLite then reads a file that is shorter than its header says.
    if (access === 'salvage') sqlite.exec('PRAGMA writable_schema = ON');
    // A writer would fold a log into the file. Where there is no log, a reader would leave one.
    const mode = access !== 'write' && fs.existsSync(`${path}-wal`) ? 'ro' : 'rw';
    return withAttached(file, { path, name: 'file', mode }, () => work(file));
  } finally {
    file.close();
  }
}

/** Runs statements that return nothing, so that the file is free again at once. */
export function execIn(path: string, sql: string): void {
  const sqlite = new DatabaseSync(path, { timeout: BUSY_MS });
  try {
    sqlite.exec(sql);
  } finally {
    sqlite.close();
  }
}

/** The statements that bring a database of this version up to date. */
export function migrationFrom(version: number): string {
  return `BEGIN IMMEDIATE;
    ${MIGRATIONS.slice(version).join(';').replace(NEW_KEY, randomBytes(32).toString('hex'))};
    PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = ${MIGRATIONS.length};
    COMMIT;`;
}

function pragma(file: Database, name: string): unknown {
  return Object.values(file.get<object>(`PRAGMA file.${name}`) ?? {})[0];
}

export function migrateFile(path: string): 'newer' | 'current' {
  const version = withFile(path, 'read', (file) => Number(pragma(file, 'user_version')));
  if (version < MIGRATIONS.length) execIn(path, migrationFrom(version));
  return version > MIGRATIONS.length ? 'newer' : 'current';
}

/** Parents come before the tables that refer to them. */
export function tablesOf(database: Database, schema = 'file'): string[] {
  const sql = `SELECT name FROM ${schema}.sqlite_schema
    WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`;
  return database.all<{ name: string }>(sql).map(({ name }) => name);
}

/** The condition that a row's text holds a run of zero bytes, which only damage puts there. */
export function holdsZeros(file: Database, table: string, run: number): string {
  const sql = `SELECT name FROM pragma_table_info(?, 'file') WHERE type IN ('TEXT', 'BLOB')`;
  const tests = file
    .all<{ name: string }>(sql, table)
    .map(({ name }) => `instr(CAST("${name}" AS BLOB), zeroblob(${run})) > 0`);
  return `coalesce(${['0', ...tests].join(' OR ')}, 0)`;
}

/** These have many rows, and none longer than a page. */
const SHORT_ROWS = ['attempts', 'archived_attempts', 'played_words', 'requests', 'standings'];

export function isTableWhole(file: Database, table: string): boolean {
  if (pragma(file, `quick_check("${table}")`) !== 'ok') return false;
  // SQLite's check does not look inside the last page of a long value.
  const zeroed = `SELECT 1 FROM "${table}" WHERE ${holdsZeros(file, table, 8)}`;
  return SHORT_ROWS.includes(table) || !file.get(zeroed);
}

export type Inspection =
  | { is: 'whole'; revision: Revision }
  | { is: 'empty' | 'damaged' | 'foreign' | 'newer'; revision?: undefined };

/** Says what a file is, and changes nothing. Throws if the disk will not let it be read. */
export function inspect(path: string): Inspection {
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return { is: 'empty' };
  try {
    return withFile(path, 'read', (file): Inspection => {
      const tables = tablesOf(file);
      if (pragma(file, 'application_id') !== APPLICATION_ID) {
        if (tables.length === 0) return { is: 'empty' };
        return {
          is: tables.includes('revision') && tables.includes('hosted') ? 'damaged' : 'foreign',
        };
      }
      const version = Number(pragma(file, 'user_version'));
      if (version > MIGRATIONS.length) return { is: 'newer' };
      const isWhole =
        version > 0 &&
        size % PAGE_SIZE === 0 &&
        tables.includes('revision') &&
        // Checking the schema's table checks the list of free pages too.
        ['sqlite_schema', ...tables].every((table) => isTableWhole(file, table));
      return isWhole ? { is: 'whole', revision: revisionOf(file) } : { is: 'damaged' };
    });
  } catch (error) {
    // Some faults in a header are reported as SQLite's plain error.
    if (isDamage(error) || (error as { errcode?: number }).errcode === 1) return { is: 'damaged' };
    throw error;
  }
}
