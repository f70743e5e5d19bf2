import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '@main/storage/backups';
import { execIn, tablesOf } from '@main/storage/database-file';
import type { Database } from '@main/storage/database';
import { deleteForGood } from '@main/storage/deletions';
import { backUpTo, planRestore, restore } from '@main/storage/restore';
import { saveGame } from '@main/storage/score-book';
import { testDatabase } from '../../support/database';
import { cut, filesHolding } from '../../support/folders';
import { startTestHost, startTestRoom } from '../../support/host';
import { cannotSave, valueOf, whyOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';
import { tempFolder } from '../../support/temp-folder';
import { count, teach } from '../../support/year';

function backupOf(database: Database, name = 'all #1 of 100%.db') {
  const file = join(tempFolder(), name);
  valueOf(backUpTo(database, file));
  return file;
}

function taught(lessons: number, dataDir = tempFolder()) {
  const database = testDatabase(dataDir);
  teach(database, { lessons });
  return database;
}

function everything(database: Database) {
  const tables = tablesOf(database, 'main').filter(
    (each) => !/revision|released|notices/.test(each),
  );
  return tables.map((table) => database.all(`SELECT * FROM ${table}`));
}

test.each(['family', 'school'])('one file moves all that a %s has', (name) => {
  const dataDir = tempFolder();
  fs.cpSync(join('test/fixtures/released/2', name), dataDir, { recursive: true });
  const [from, to] = [testDatabase(dataDir), testDatabase()];
  const file = backupOf(from);
  const before = fs.readFileSync(file);

  expect(valueOf(planRestore(to, file))).toMatchObject({
    replaces: null,
    holds: { lists: expect.any(Number) },
  });
  expect(valueOf(restore(to, file))).toBeNull();
  expect(count(to, 'hosted')).toBeGreaterThan(0);
  expect(everything(to)).toEqual(everything(from));
  expect(fs.readdirSync(join(file, '..'))).toHaveLength(1);
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

test('what is replaced is backed up first, and another connection sees the change', () => {
  const dataDir = tempFolder();
  const database = taught(5, dataDir);
  const other = testDatabase(dataDir);
  const file = backupOf(taught(2));
  expect(valueOf(planRestore(database, file))).toMatchObject({
    holds: { lessons: 2 },
    replaces: { lessons: 5 },
  });

  const before = valueOf(restore(database, file));
  expect(count(other, 'lessons')).toBe(2);
  valueOf(restore(database, before!));
  expect(count(other, 'lessons')).toBe(5);
});

test('the way back from a restore outlasts later backups', () => {
  const dataDir = tempFolder();
  const database = taught(5, dataDir);
  const before = valueOf(restore(database, backupOf(taught(2))))!;
  for (let later = 0; later < 5; later++) {
    valueOf(saveGame(database, { ...recordOf(), id: `game-${later}` }));
    valueOf(backUp(database));
  }
  valueOf(restore(database, before));
  expect(count(database, 'lessons')).toBe(5);
});

test('this folder’s deletions are made again', () => {
  const dataDir = tempFolder();
  const database = taught(2, dataDir);
  valueOf(saveGame(database, recordOf()));
  const file = backupOf(database);
  const deletions = [
    { kind: 'person', id: 'pupil-0' },
    { kind: 'match', id: 'first' },
  ] as const;
  valueOf(deleteForGood(database, [...deletions]));

  expect(valueOf(planRestore(database, file)).holds).toMatchObject({ people: 9, games: 0 });
  valueOf(restore(database, file));
  expect([count(database, 'attempts'), count(database, 'matches')]).toEqual([180, 0]);
  expect(filesHolding(dataDir, 'Zephyrine')).toEqual([]);
});

test.each<[string, (file: string) => void, object]>([
  ['missing', (file) => fs.unlinkSync(file), { values: { cause: { code: 'storage.noSuchFile' } } }],
  ['empty', (file) => cut(file, () => 0), { code: 'backups.foreign' }],
  [
    'a letter',
    (file) => fs.writeFileSync(file, 'Dear Ada, '.repeat(99)),
    { code: 'backups.foreign' },
  ],
  [
    'another program’s',
    (file) => (cut(file, () => 0), execIn(file, 'CREATE TABLE t (a)')),
    { code: 'backups.foreign' },
  ],
  ['halved', (file) => cut(file, (size) => size / 2), { code: 'backups.damaged' }],
  ['20 bytes short', (file) => cut(file, (size) => size - 20), { code: 'backups.damaged' }],
  ['newer', (file) => execIn(file, 'PRAGMA user_version = 99'), { code: 'backups.newer' }],
])('a file that is %s is refused', (_, spoil, why) => {
  const database = taught(3);
  const file = backupOf(taught(1));
  spoil(file);
  expect(whyOf(restore(database, file))).toMatchObject(why);
  expect(count(database, 'lessons')).toBe(3);
});

test('a backup replaces only an earlier backup', () => {
  const database = taught(1);
  const file = backupOf(database);
  expect(valueOf(backUpTo(database, file)).lessons).toBe(1);
  fs.writeFileSync(file, 'My novel');
  expect(whyOf(backUpTo(database, file)).code).toBe('backups.wouldReplace');
  expect(fs.readFileSync(file, 'utf8')).toBe('My novel');
  expect(whyOf(backUpTo(database, database.path)).code).toBe('backups.ownFile');
  expect(whyOf(backUpTo(database, tempFolder())).code).toBe('backups.isFolder');
  expect(whyOf(backUpTo(database, join(tempFolder(), 'no/all.db')))).toMatchObject(
    cannotSave('storage.noSuchFile'),
  );
});

test.each([
  ['table', startTestHost],
  ['room', startTestRoom],
])('while a %s is open, a backup is made and a restore is refused', async (_, start) => {
  const dataDir = tempFolder();
  const database = taught(1, dataDir);
  const host = await start({ dataDir });
  const file = backupOf(database);
  expect(whyOf(restore(database, file)).code).toBe('backups.hosting');
  await host.close({ save: true });
  valueOf(restore(database, file));
});
