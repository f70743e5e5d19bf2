import type { ArchivedYear } from '@shared/classroom/views';
import type { Database } from './database';
import { HAS_RESULTS } from './lessons';

// A class's earlier years. Each is the class as it was, under the id that it had, so deleting one
// finds it in a backup too. Its attempts are kept apart, where no pupil's standing counts them.

const COLUMNS = 'key, person_id, lesson_id, activity, language, word, tries, helped, day, asked';
const OF_CLASS = 'WHERE lesson_id IN (SELECT id FROM lessons WHERE class_id = ?)';

/** Latest first. */
export function listYears(database: Database, classId: string): ArchivedYear[] {
  const years = database.all<Omit<ArchivedYear, 'canReopen'>>(
    `SELECT id, archived_at AS endedAt FROM classes WHERE year_of = ?
     ORDER BY archived_at DESC, rowid DESC`,
    classId,
  );
  return years.map(({ id, endedAt }, at) => ({
    id,
    endedAt,
    canReopen: at === 0 && hasNothingNew(database, classId, id),
  }));
}

function hasNothingNew(database: Database, classId: string, yearId: string): boolean {
  const news = `SELECT 1 FROM lessons WHERE class_id = ?1 AND ${HAS_RESULTS}
    UNION ALL SELECT 1 FROM pupils WHERE class_id = ?1
    AND person_id NOT IN (SELECT person_id FROM pupils WHERE class_id = ?2)`;
  return database.get(news, classId, yearId) === undefined;
}

export function isArchived(database: Database, classId: string): boolean {
  const sql = 'SELECT 1 FROM classes WHERE id = ? AND archived_at NOT NULL';
  return database.get(sql, classId) !== undefined;
}

/** The class goes on as `nextId`. Call it inside `write`. */
export function archiveYear(
  database: Database,
  classId: string,
  { nextId, endedAt, keepsNames }: { nextId: string; endedAt: string; keepsNames: boolean },
): void {
  const ids = [nextId, classId];
  database.run('INSERT INTO classes (id, name) SELECT ?, name FROM classes WHERE id = ?', ...ids);
  database.run('UPDATE classes SET year_of = ?1 WHERE ?2 IN (id, year_of)', ...ids);
  database.run('UPDATE classes SET archived_at = ? WHERE id = ?', endedAt, classId);
  database.run(
    `INSERT INTO archived_attempts SELECT n, ${COLUMNS} FROM attempts ${OF_CLASS}`,
    classId,
  );
  database.run(`DELETE FROM attempts ${OF_CLASS}`, classId);
  if (!keepsNames) return;
  database.run(
    `INSERT INTO pupils SELECT ?, person_id, position, handicap, register_name, spelling_group
     FROM pupils WHERE class_id = ?`,
    ...ids,
  );
  database.run(
    'INSERT INTO admissions SELECT device_id, ?, admission FROM admissions WHERE class_id = ?',
    ...ids,
  );
}

/** Undoes `archiveYear`, for a year that `canReopen`. The class keeps its present name. */
export function reopenYear(database: Database, yearId: string, classId: string): void {
  const ids = [yearId, classId];
  database.run(
    `UPDATE classes SET archived_at = NULL, year_of = NULL,
       name = (SELECT name FROM classes WHERE id = ?2) WHERE id = ?1`,
    ...ids,
  );
  database.run('UPDATE classes SET year_of = ? WHERE year_of = ?', ...ids);
  database.run('DELETE FROM classes WHERE id = ?', classId);
  // Each takes its old place in the order, or the last if a later attempt has that number.
  for (const columns of [`n, ${COLUMNS}`, COLUMNS]) {
    database.run(
      `INSERT INTO attempts (${columns}) SELECT ${columns} FROM archived_attempts ${OF_CLASS}
       ORDER BY n ON CONFLICT DO NOTHING`,
      yearId,
    );
  }
  database.run(`DELETE FROM archived_attempts ${OF_CLASS}`, yearId);
}
