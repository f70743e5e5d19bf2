import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { causeOf, Database } from './database';
import { diskRefusal, makeFolder, OWNER_ONLY } from './files';
import { APPLICATION_ID, MIGRATIONS } from './schema';

export const DATABASE_FILE = 'wordtable.db';

/** How long to wait for another process's write. */
const BUSY_MS = 5000;

/** Opens a data folder, which the app and any number of commands may do at once. */
export function openDatabase(dataDir: string): Outcome<Database> {
  const path = join(dataDir, DATABASE_FILE);
  try {
    makeFolder(dataDir);
    // SQLite would let anybody read it, and it holds tokens, cards and children's results.
    if (!fs.existsSync(path)) fs.writeFileSync(path, '', { mode: OWNER_ONLY, flag: 'a' });
    return migrate(connect(path));
  } catch (error) {
    const cause = causeOf(error);
    return cause
      ? refuse('storage.cannotRead', { path, cause })
      : diskRefusal('storage.cannotRead', path, error);
  }
}

/** For whatever must leave nothing behind, such as a tutorial. */
export function memoryDatabase(): Database {
  const database = connect(':memory:');
  migrate(database);
  return database;
}

function connect(path: string): Database {
  const sqlite = new DatabaseSync(path, { timeout: BUSY_MS });
  sqlite.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
  `);
  return new Database(sqlite, path);
}

function migrate(database: Database): Outcome<Database> {
  const version = (): number =>
    database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  if (version() === MIGRATIONS.length) return succeed(database);

  const migrated = database.write(() => {
    const { path, sqlite } = database;
    if (version() > MIGRATIONS.length) return refuse('storage.newer', { kind: 'database', path });
    for (const step of MIGRATIONS.slice(version())) sqlite.exec(step);
    sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    return succeed(database);
  });
  if (!migrated.ok) database.close();
  return migrated;
}
