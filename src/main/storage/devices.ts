import type { Database } from './database';

// Whose each device is. A device that is nobody's has no row.

/** The ids of a device's people, the latest first. */
export function peopleOfDevice(database: Database, deviceId: string | undefined): string[] {
  const sql = 'SELECT person_id AS id FROM device_people WHERE device_id = ? ORDER BY rowid DESC';
  return database.all<{ id: string }>(sql, deviceId ?? null).map(({ id }) => id);
}

export function linkDevice(database: Database, deviceId: string, personId: string): void {
  const sql = 'INSERT OR IGNORE INTO device_people SELECT ?, id FROM people WHERE id = ?';
  database.run(sql, deviceId, personId);
}

export function unlinkDevice(database: Database, deviceId: string, personId: string): void {
  const sql = 'DELETE FROM device_people WHERE device_id = ? AND person_id = ?';
  database.run(sql, deviceId, personId);
}
