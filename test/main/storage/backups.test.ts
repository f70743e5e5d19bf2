import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { backUp, backUpIfChanged, backUpInBackground, listBackups } from '@main/storage/backups';
import { inspect, withFile } from '@main/storage/database-file';
import { deleteForGood } from '@main/storage/deletions';
import { testDatabase } from '../../support/database';
import { filesHolding, overwrite, snapshotOf } from '../../support/folders';
import { NAMESPACES, skipWithout } from '../../support/needs';
import { cannotSave, valueOf, whyOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { count, teach } from '../../support/year';

afterEach(() => void vi.useRealTimers());

const lessonsIn = (dataDir: string) =>
  listBackups(dataDir).map(({ path }) => withFile(path, 'read', (file) => count(file, 'lessons')));

test('closing backs up what has changed, and only then', () => {
  const dataDir = tempFolder();
  testDatabase(dataDir).close();
  expect(listBackups(dataDir)).toEqual([]);

  const database = testDatabase(dataDir);
  teach(database, { lessons: 2 });
  database.close();
  testDatabase(dataDir).close();
  expect(lessonsIn(dataDir)).toEqual([2]);
  expect(fs.readdirSync(join(dataDir, 'backups'))).toHaveLength(1);
});

test('a change is backed up within three minutes, or within seconds when asked', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  vi.advanceTimersByTime(10_000);
  teach(database, {});
  vi.advanceTimersByTime(3 * 60_000);
  await expect.poll(() => lessonsIn(dataDir)).toEqual([1]);

  teach(database, { from: 1 });
  backUpIfChanged(database);
  vi.advanceTimersByTime(2000);
  await expect.poll(() => lessonsIn(dataDir)).toEqual([2, 1]);
});

test('a year of backups is thinned to the latest few, and some days, weeks and months', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  const days = [1, 30, 60, 75, 100, 108, 115, 118, 119, 120, 120.1, 120.2, 120.3, 120.4];
  for (const [from, day] of days.entries()) {
    vi.setSystemTime(day * 86_400_000);
    teach(database, { from, pupils: 1 });
    valueOf(backUp(database));
  }
  const kept = listBackups(dataDir).map(({ madeAt }) => Date.parse(madeAt) / 86_400_000);
  expect(kept).toEqual([120.4, 120.3, 120.2, 119, 118, 108, 75]);
});

test('a copy of a database that was damaged while open costs no older backup', async () => {
  const first = tempFolder();
  const earlier = testDatabase(first);
  teach(earlier, { lessons: 30 });
  earlier.close();
  const dataDir = snapshotOf(first);
  const database = testDatabase(dataDir);
  overwrite(database.path, fs.statSync(database.path).size - 8192, Buffer.alloc(8192));

  const damaged = { values: { cause: { code: 'storage.corrupt' } } };
  expect(whyOf(await backUpInBackground(database))).toMatchObject(damaged);
  expect(whyOf(backUp(database))).toMatchObject(damaged);
  expect(lessonsIn(dataDir)).toEqual([30]);
  expect(fs.readdirSync(join(dataDir, 'backups'))).toHaveLength(1);
});

test('a backup that is under way cannot keep somebody who is deleted meanwhile', async () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  teach(database, { lessons: 30 });
  const running = backUpInBackground(database);
  await new Promise(setImmediate);
  valueOf(deleteForGood(database, [{ kind: 'person', id: 'pupil-0' }]));
  valueOf(await running);
  expect(filesHolding(dataDir, 'Zephyrine')).toEqual([]);
  for (const { path } of listBackups(dataDir)) expect(inspect(path).is).toBe('whole');
});

test('a backup outwaits a virus scanner that holds it, and stops nothing meanwhile', async () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  teach(database, { lessons: 2 });
  onTestFinished(() => void vi.restoreAllMocks());
  const rename = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    // The scanner lets go only if other work can run.
    setImmediate(() => vi.restoreAllMocks());
    throw Object.assign(new Error('The file is held.'), { code: 'EBUSY' });
  });
  valueOf(await backUpInBackground(database));
  expect(rename).toHaveBeenCalledOnce();
  expect(lessonsIn(dataDir)).toEqual([2]);
});

test('the half file that a kill leaves does not count, and is cleared away', () => {
  const dataDir = tempFolder();
  fs.mkdirSync(join(dataDir, 'backups'));
  fs.writeFileSync(join(dataDir, 'backups/draft.0badf00d.tmp'), 'SQLite format 3\0');
  expect(listBackups(dataDir)).toEqual([]);
  testDatabase(dataDir);
  expect(fs.readdirSync(join(dataDir, 'backups'))).toEqual([]);
});

test('a full disk leaves no half file, costs no backup, and only puts off a recovery', (context) => {
  skipWithout(context, NAMESPACES);
  const script = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'full-disk.ts')];
  const report = execFileSync('unshare', ['--mount', ...script, tempFolder()], {
    encoding: 'utf8',
  });
  expect(JSON.parse(report)).toMatchObject({
    refusals: Array(3).fill(cannotSave('storage.diskFull')),
    files: [1, 1],
    lessons: 20,
  });
}, 30_000);
