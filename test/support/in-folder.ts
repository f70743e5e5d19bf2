import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { valueOf } from './outcomes';

/** Reads or changes a data folder, which an app may have open. */
export function inFolder<Result>(dataDir: string, work: (database: Database) => Result) {
  const database = valueOf(openDatabase(dataDir));
  try {
    return work(database);
  } finally {
    database.close();
  }
}
