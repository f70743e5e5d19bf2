import fs from 'node:fs';
import { dirname } from 'node:path';
import { message, type Message } from '@shared/i18n';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { keepDraft, listBackups, withDraft } from './backups';
import type { Database, SqlValue } from './database';
import {
  holdsZeros,
  inspect,
  migrateFile,
  NO_REVISION,
  PAGE_SIZE,
  type Revision,
  revisionOf,
  tablesOf,
  withAttached,
  withFile,
} from './database-file';
import { eraseAgain } from './deletions';
import { asidePath, putInPlace, remove, replaceFile, SCAN_MS, setAside } from './files';
import { markedRevision } from './keeper';
import { addNotice } from './notices';

/** The last commit that the folder has any sign of. */
export function latestRevision(dataDir: string): number {
  return Math.max(markedRevision(dataDir).n, listBackups(dataDir)[0]?.revision ?? 0);
}

/**
 * Replaces a database that is damaged, gone or behind with the newest good backup, and on top of
 * that all that can still be read. No process may have it open. A kill leaves it to be done again.
 */
export function recover(path: string): Outcome {
  const dataDir = dirname(path);
  const latest = latestRevision(dataDir);
  return withDraft(dataDir, (draft) => {
    const started = copyNewestBackup(dataDir, draft);
    if (!started.ok) return started;
    migrateFile(draft);
    const backup = withFile(draft, 'read', revisionOf);
    const salvaged = withDraft(dataDir, (found) => {
      migrateFile(found);
      const wholeTables = salvage(path, found);
      return merge(draft, found, wholeTables);
    });

    const keptAt = keepDamaged(path);
    const revision = Math.max(latest, backup.n, salvaged.revision.n) + 1;
    const noted = withFile(draft, 'write', (file) =>
      file.write(() => {
        eraseAgain(file, file);
        // It may have been replaced in what was lost.
        file.run('DELETE FROM host_token');
        for (const notice of account(path, backup, salvaged, keptAt)) addNotice(file, notice);
        file.run('UPDATE revision SET n = ?, saved_at = ?', revision, new Date().toISOString());
        return succeed(undefined);
      }),
    );
    if (!noted.ok) return noted;

    // Once it is the newest backup, the old file and its log are no longer needed.
    const mended = keepDraft(dataDir, draft, revision, { patienceMs: SCAN_MS });
    withDraft(dataDir, (copy) => {
      fs.copyFileSync(mended, copy);
      for (const ending of ['-wal', '-shm', '-journal']) remove(path + ending);
      putInPlace(copy, path, SCAN_MS);
    });
    return succeed(undefined);
  });
}

function copyNewestBackup(dataDir: string, draft: string): Outcome {
  for (const { path } of listBackups(dataDir)) {
    const { is } = inspect(path);
    if (is === 'newer') return refuse('backups.newer', { path });
    if (is === 'whole') return succeed(void fs.copyFileSync(path, draft));
    setAside(dataDir, path);
  }
  return succeed(undefined);
}

/** Null if there was nothing to keep. */
function keepDamaged(path: string): string | null {
  const keptAt = asidePath(dirname(path), path);
  const parts = ['', '-wal'].filter((ending) => contentOf(path + ending).length > 0);
  for (const ending of parts) replaceFile(keptAt + ending, contentOf(path + ending));
  return parts[0] === undefined ? null : keptAt + parts[0];
}

function contentOf(path: string): Buffer {
  return fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0);
}

const HEADER_BYTES = 100;

/** Copies the rows that can be read into `found`. Returns the tables that lost none. */
function salvage(path: string, found: string): string[] {
  const content = contentOf(path);
  const bytes = Buffer.concat([content], Math.max(content.length, PAGE_SIZE));
  // A sound header, which leaves the length to the file's size and knows of no free pages.
  fs.readFileSync(found).copy(bytes, 0, 0, HEADER_BYTES);
  bytes.fill(0, 28, 40);

  return withDraft(dirname(path), (copy) => {
    fs.writeFileSync(copy, bytes);
    if (fs.existsSync(`${path}-wal`)) fs.copyFileSync(`${path}-wal`, `${copy}-wal`);
    return withFile(found, 'write', (target) => {
      const wholeTables: string[] = [];
      // A new file has rows of its own, which must not be laid over the backup's.
      target.sqlite.exec(`PRAGMA foreign_keys = OFF; BEGIN;
        DELETE FROM revision; DELETE FROM host_key`);
      readIfPossible(() =>
        withFile(copy, 'salvage', (source) => {
          for (const table of tablesOf(target)) {
            if (copyRows(source, target, table)) wholeTables.push(table);
          }
        }),
      );
      target.sqlite.exec('COMMIT');
      return wholeTables;
    });
  });
}

/** SQLite's ERROR, CORRUPT, TOOBIG, CONSTRAINT, MISMATCH and NOTADB. */
const SIGNS_OF_DAMAGE = [1, 11, 18, 19, 20, 26];

/** Whether `work` met no damage. A failure of the disk is thrown, so that nothing is given up. */
function readIfPossible(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    const { errcode = 0 } = error as { errcode?: number };
    // The driver's iterator gives no code.
    const isMalformed = String(error).includes('malformed');
    if (!isMalformed && !SIGNS_OF_DAMAGE.includes(errcode & 0xff)) throw error;
    return false;
  }
}

/** Those that recovery itself has to read. */
const JSON_COLUMNS: Record<string, string> = { matches: 'record', hosted: 'state' };

/** Whether every row was read. */
function copyRows(source: Database, target: Database, table: string): boolean {
  const json = JSON_COLUMNS[table];
  const spoilt = `${holdsZeros(source, table, 1)} OR ${json ? `NOT json_valid(${json})` : 0}`;
  let isWhole = true;

  function copy(clause: string, onRow?: (key: number) => void): boolean {
    const key = onRow ? 'rowid' : '0';
    const sql = `SELECT *, ${spoilt} AS _spoilt, ${key} AS _key FROM ${table} ${clause}`;
    return readIfPossible(() => {
      for (const found of source.sqlite.prepare(sql).iterate()) {
        const { _spoilt, _key, ...row } = found as Record<string, SqlValue>;
        const insert = `REPLACE INTO ${table} (${Object.keys(row)})
          VALUES (${Object.keys(row).fill('?')})`;
        if (_spoilt || !readIfPossible(() => target.run(insert, ...Object.values(row)))) {
          isWhole = false;
        }
        onRow?.(Number(_key));
      }
    });
  }

  if (copy('')) return isWhole;
  copy('ORDER BY 1 DESC, 2 DESC');
  // Leap over each damaged stretch, further every time, then read back to it.
  for (let last = 0, leap = 1; leap < 2 ** 32; leap *= 2) {
    const from = last + leap;
    const isAtEnd = copy(`WHERE rowid >= ${from} ORDER BY rowid`, (key) => {
      last = Math.max(last, key);
    });
    if (isAtEnd || last >= from) copy(`WHERE rowid < ${from} ORDER BY rowid DESC`);
    if (isAtEnd) break;
    if (last >= from) leap = 1;
  }
  return false;
}

interface Salvaged {
  revision: Revision;
  /** Nothing in it was unreadable. */
  isWhole: boolean;
}

/** Lays the rows of `found` over the backup in `draft`, unless they are older than it. */
function merge(draft: string, found: string, wholeTables: string[]): Salvaged {
  const revision = withFile(found, 'read', revisionOf);
  return withFile(draft, 'write', (file) => {
    const tables = tablesOf(file);
    const salvaged = { revision, isWhole: wholeTables.length === tables.length };
    const isDated = wholeTables.includes('revision');
    if (isDated && revision.n <= revisionOf(file).n) return salvaged;

    return withAttached(file, { path: found, name: 'found', mode: 'rw' }, () => {
      // A log must go with the state of its own match.
      file.sqlite.exec(`PRAGMA foreign_keys = OFF; BEGIN;
        DELETE FROM found.history WHERE hosted_id NOT IN (SELECT id FROM found.hosted);
        DELETE FROM file.history WHERE hosted_id IN (
          SELECT id FROM file.hosted old JOIN found.hosted new USING (id)
          WHERE old.state ->> '$.match.id' IS NOT new.state ->> '$.match.id')`);
      for (const table of tables.filter((each) => each !== 'revision')) {
        // What a whole table lacks was deleted since the backup.
        const replaces = isDated && wholeTables.includes(table) && table !== 'history';
        if (replaces) file.run(`DELETE FROM file.${table}`);
        file.run(`REPLACE INTO file.${table} SELECT * FROM found.${table}`);
      }
      for (const table of tables) dropOrphans(file, table);
      // They may be older or newer than the attempts that were saved.
      file.run('UPDATE file.standings SET is_stale = 1');
      // This table has no key to lay its rows over by, so they are worked out again.
      file.sqlite.exec(`DELETE FROM file.match_players;
        INSERT INTO file.match_players
        SELECT matches.id, who.value ->> 'name', who.value ->> 'bot', who.value ->> 'personId'
        FROM file.matches, json_each(record, '$.players') AS seat,
          json_each(coalesce(seat.value -> 'team', '[' || seat.value || ']')) AS who;
        COMMIT`);
      return salvaged;
    });
  });
}

function dropOrphans(file: Database, table: string): void {
  const keys = file.all<{ from: string; table: string; on_delete: string }>(
    `PRAGMA file.foreign_key_list(${table})`,
  );
  for (const { from, table: parent, on_delete } of keys) {
    const change =
      on_delete === 'SET NULL' ? `UPDATE ${table} SET ${from} = NULL` : `DELETE FROM ${table}`;
    file.run(`${change} WHERE ${from} NOT NULL AND ${from} NOT IN (SELECT id FROM ${parent})`);
  }
}

/** What happened, as of when all is there, and what may be lost. */
function account(
  path: string,
  backup: Revision,
  salvaged: Salvaged,
  keptAt: string | null,
): Message[] {
  const sure = salvaged.isWhole && salvaged.revision.n > backup.n ? salvaged.revision : backup;
  const last = [markedRevision(dirname(path)), salvaged.revision].reduce(
    (later, each) => (each.n > later.n ? each : later),
    NO_REVISION,
  );
  const asOf = sure.n > 0 && Date.parse(sure.savedAt);
  const notices = [asOf ? message('backups.recovered', { asOf }) : message('backups.noBackup')];
  if (asOf && last.n > sure.n) {
    notices.push(message('backups.mayBeLost', { until: Date.parse(last.savedAt) }));
  }
  return keptAt ? [...notices, message('backups.damagedKept', { path: keptAt })] : notices;
}
