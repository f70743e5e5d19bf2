import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { causeOf, type Database } from './database';
import { diskRefusal, ifPossible, makeFolder } from './files';
import { type Hosted, readHosted } from './hosted';

// Whoever hosts a table or a room holds SQLite's lock on an empty file. The system lets go of it
// however the process ends, so a game can be resumed straight after a crash.

/** A folder has one room at a time, so that no two can disagree about a class. */
export const ROOM_LOCK = 'room';

/** Another process may hold a lock for a moment, only to see whether it is free. */
const WAIT_MS = 200;

/** Returns the function that lets go. `name` is a table's id, or `ROOM_LOCK`. */
export function takeLock(database: Database, name: string, waitMs = WAIT_MS): Outcome<() => void> {
  const path = join(dirname(database.path), 'locks', encodeURIComponent(name));
  let lock: InstanceType<typeof DatabaseSync> | undefined;
  try {
    makeFolder(dirname(path));
    lock = new DatabaseSync(path, { timeout: waitMs });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock?.close();
    const cause = causeOf(error);
    if (!cause) return diskRefusal('storage.cannotSave', path, error);
    if (cause.code !== 'storage.busy') return refuse('storage.cannotSave', { path, cause });
    return refuse(name === ROOM_LOCK ? 'storage.roomLocked' : 'storage.tableLocked');
  }
  return succeed(() => {
    lock.close();
    // While there is something to lock, another process may be opening this very file.
    ifPossible(() => name === ROOM_LOCK || readHosted(database, name) || fs.unlinkSync(path));
  });
}

/** Whether any process, this one included, is hosting it just now. */
export function isOpen(
  database: Database,
  { id, kind }: Pick<Hosted<unknown>, 'id' | 'kind'>,
): boolean {
  const lock = takeLock(database, kind === 'room' || kind === 'class-table' ? ROOM_LOCK : id, 0);
  if (lock.ok) lock.value();
  return !lock.ok && lock.why.code !== 'storage.cannotSave';
}
