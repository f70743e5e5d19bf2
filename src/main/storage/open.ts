import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { copyHostKey } from './host-key';
import { backUp, backUpIfChanged, removeDrafts } from './backups';
import { causeOf, Database } from './database';
import { BUSY_MS, inspect, migrateFile, migrationFrom, onFile } from './database-file';
import { purge } from './deletions';
import { ifPossible, makeFolder, OWNER_ONLY } from './files';
import { FolderKeeper } from './keeper';
import { addNotice } from './notices';
import { latestRevision, recover } from './recovery';
import { importReleased } from './released';

export const DATABASE_FILE = 'wordtable.db';

/** Another process may be recovering or importing a year's results. */
const OPENING_MS = 60_000;

/**
 * Opens a data folder, which the app and any number of commands may do at once. It is checked
 * first, and recovered if need be; `takeNotices` then says so.
 */
export function openDatabase(dataDir: string): Outcome<Database> {
  const path = join(dataDir, DATABASE_FILE);
  return onFile('storage.cannotRead', path, () => {
    makeFolder(dataDir);
    makeFolder(join(dataDir, 'locks'));
    const opening = lockFile(dataDir, 'opening', OPENING_MS);
    let inUse: DatabaseSyncInstance | undefined;
    let database: Database | undefined;
    let opened: Outcome<Database> | undefined;
    try {
      opening.exec(LOCK_ALONE);
      inUse = lockFile(dataDir, 'in-use', 0);
      const checked = check(path, isAlone(inUse));
      if (!checked.ok) return checked;
      inUse.exec(LOCK_SHARED);
      database = new Database(connect(path), path);
      database.keeper = new FolderKeeper(database, inUse.close.bind(inUse));
      return (opened = catchUp(database));
    } finally {
      if (!opened?.ok) (database ?? inUse)?.close();
      opening.close();
    }
  });
}

/** For whatever must leave nothing behind, such as a tutorial. It has the key of `host`. */
export function memoryDatabase(host?: Database): Database {
  const sqlite = connect(':memory:');
  sqlite.exec(migrationFrom(0));
  const database = new Database(sqlite, ':memory:');
  if (host) copyHostKey(host, database);
  return database;
}

const LOCK_ALONE = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE';
const LOCK_SHARED = 'BEGIN; SELECT * FROM sqlite_schema';

/** The dot keeps it apart from the lock of any table. */
function lockFile(dataDir: string, name: string, timeout: number): DatabaseSyncInstance {
  return new DatabaseSync(join(dataDir, 'locks', `database.${name}`), { timeout });
}

function isAlone(inUse: DatabaseSyncInstance): boolean {
  try {
    inUse.exec(`${LOCK_ALONE}; ROLLBACK`);
    return true;
  } catch (error) {
    if (causeOf(error)?.code === 'storage.busy') return false;
    throw error;
  }
}

/** Leaves a whole and up-to-date database at `path`, or refuses and changes nothing. */
function check(path: string, isAlone: boolean): Outcome {
  // Read first, since another process may commit meanwhile.
  const latest = latestRevision(dirname(path));
  const { is, revision } = inspect(path);
  if (is === 'newer') return refuse('backups.newer', { path });
  if (is === 'foreign') return refuse('backups.foreignDatabase', { path });
  if (isAlone) ifPossible(() => removeDrafts(dirname(path)));

  const hasLog = Boolean(fs.statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
  if (is === 'damaged' || (is === 'empty' && hasLog) || (revision?.n ?? 0) < latest) {
    if (!isAlone) return refuse('backups.damagedInUse', { path });
    return onFile('storage.cannotSave', path, () => recover(path));
  }
  // SQLite would let anybody read it, and it holds tokens, cards and children's results.
  if (!fs.existsSync(path)) fs.writeFileSync(path, '', { mode: OWNER_ONLY });
  return onFile('storage.cannotSave', path, () => succeed(void migrateFile(path)));
}

function connect(path: string): DatabaseSyncInstance {
  const sqlite = new DatabaseSync(path, { timeout: BUSY_MS });
  try {
    sqlite.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON;
    `);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Does whatever a kill or an older Wordtable has left undone. */
function catchUp(database: Database): Outcome<Database> {
  const imported = importReleased(database, dirname(database.path), () => backUp(database));
  if (!imported.ok) return imported;
  const purged = purge(database);
  if (!purged.ok) database.write(() => succeed(addNotice(database, purged.why)));
  backUpIfChanged(database);
  return succeed(database);
}
