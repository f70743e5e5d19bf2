import { onTestFinished } from 'vitest';
import { openDatabase } from '@main/storage/open';
import { valueOf } from './outcomes';
import { tempFolder } from './temp-folder';

/** A data folder's real database, which closes when the test ends. */
export function testDatabase(dataDir = tempFolder()) {
  const database = valueOf(openDatabase(dataDir));
  onTestFinished(() => database.close());
  return database;
}
