import type { Database } from './database';

// The devices that have been let in, or removed, at the family's table and in each class.

/** Whom a door is for: one class, or with null, every table of the family's. */
export interface Circle {
  classId: string | null;
}

export const FAMILY_CIRCLE: Circle = { classId: null };

export type Standing = 'admitted' | 'removed';

/** For each circle and standing. The oldest is forgotten. */
const MOST_REMEMBERED = 2000;

export function standingOf(
  database: Database,
  { classId }: Circle,
  deviceId: string,
): Standing | undefined {
  const sql = 'SELECT standing FROM admissions WHERE device_id = ? AND class_id IS ?';
  return database.all<{ standing: Standing }>(sql, deviceId, classId)[0]?.standing;
}

export function setStanding(
  database: Database,
  { classId }: Circle,
  deviceId: string,
  standing: Standing,
): void {
  database.run('INSERT OR REPLACE INTO admissions VALUES (?, ?, ?)', deviceId, classId, standing);
  const oldest = `SELECT rowid FROM admissions WHERE class_id IS ? AND standing = ?
    ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_REMEMBERED}`;
  database.run(`DELETE FROM admissions WHERE rowid IN (${oldest})`, classId, standing);
}
