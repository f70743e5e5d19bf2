import { type Outcome, succeed } from '@shared/outcome';
import type { Database } from './database';

/** By seat; null where the coach has none to give. */
export type SeatAccuracies = (number | null)[];

/** Undefined unless this version of the app has judged the match, as it now stands. */
export function readAccuracies(
  database: Database,
  matchId: string,
  appVersion: string,
): SeatAccuracies | undefined {
  const sql = 'SELECT seats FROM accuracies WHERE match_id = ? AND app_version = ?';
  const row = database.get<{ seats: string }>(sql, matchId, appVersion);
  return row && JSON.parse(row.seats);
}

/** Does nothing if the match has gone. */
export function saveAccuracies(
  database: Database,
  matchId: string,
  appVersion: string,
  seats: SeatAccuracies,
): Outcome {
  const sql = 'REPLACE INTO accuracies SELECT id, ?, ? FROM matches WHERE id = ?';
  return database.write(() =>
    succeed(void database.run(sql, appVersion, JSON.stringify(seats), matchId)),
  );
}
