import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { takeNotices } from '@main/storage/notices';
import { openDatabase } from '@main/storage/open';

/** Opens a data folder for one piece of work, and first says what has happened to it. */
export function withDatabase<Value>(
  dataDir: string,
  work: (database: Database) => Outcome<Value>,
): Outcome<Value> {
  const opened = openDatabase(dataDir);
  if (!opened.ok) return opened;
  const database = opened.value;
  try {
    for (const notice of takeNotices(database)) console.error(say(notice));
    return work(database);
  } finally {
    database.close();
  }
}
