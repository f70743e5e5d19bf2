import type { Database } from './database';

// The devices that have been let in, or removed, at the family's table and in each class.

/** Whom a door is for: one class, or with null, every table of the family's. */
export interface Circle {
  classId: string | null;
}

export const FAMILY_CIRCLE: Circle = { classId: null };

export type Admission = 'admitted' | 'removed';

/** For each circle and kind of admission. The oldest is forgotten. */
const MOST_REMEMBERED = 2000;

export function admissionOf(
  database: Database,
  { classId }: Circle,
  deviceId: string,
): Admission | undefined {
  const sql = 'SELECT admission FROM admissions WHERE device_id = ? AND class_id IS ?';
  return database.all<{ admission: Admission }>(sql, deviceId, classId)[0]?.admission;
}

export function setAdmission(
  database: Database,
  { classId }: Circle,
  deviceId: string,
  admission: Admission,
): void {
  database.run('INSERT OR REPLACE INTO admissions VALUES (?, ?, ?)', deviceId, classId, admission);
  const oldest = `SELECT rowid FROM admissions WHERE class_id IS ? AND admission = ?
    ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_REMEMBERED}`;
  database.run(`DELETE FROM admissions WHERE rowid IN (${oldest})`, classId, admission);
}
