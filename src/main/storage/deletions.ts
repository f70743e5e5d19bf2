import { type Outcome, succeed } from '@shared/outcome';
import type { Database } from './database';

/** Something that is deleted for good. */
export interface Deletion {
  kind: 'person' | 'class' | 'match';
  id: string;
}

const TABLES = { person: 'people', class: 'classes', match: 'matches' };

/** Takes it out of the database, inside a `write`. `purge` must follow the commit. */
export function erase(database: Database, { kind, id }: Deletion): void {
  if (kind === 'class') {
    const pupils = database.all<{ id: string }>(
      'SELECT person_id AS id FROM pupils WHERE class_id = ?',
      id,
    );
    for (const pupil of pupils) erase(database, { kind: 'person', id: pupil.id });
  }
  database.run(`DELETE FROM ${TABLES[kind]} WHERE id = ?`, id);
  database.run('INSERT OR IGNORE INTO deletions (kind, id) VALUES (?, ?)', kind, id);
}

export function isDeleted(database: Database, { kind, id }: Deletion): boolean {
  return database.get('SELECT 1 FROM deletions WHERE kind = ? AND id = ?', kind, id) !== undefined;
}

/** Clears whatever has been erased from the rest of the data folder. */
export function purge(database: Database): Outcome {
  return database.read(() => succeed(void database.get('PRAGMA wal_checkpoint(TRUNCATE)')));
}

export function deleteForGood(database: Database, deletions: Deletion[]): Outcome {
  const erased = database.write(() => succeed(deletions.forEach((each) => erase(database, each))));
  return erased.ok ? purge(database) : erased;
}
