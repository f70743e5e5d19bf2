import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp, listBackups } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { execIn, inspect, PAGE_SIZE, withFile } from '@main/storage/database-file';
import { filesIn } from '@main/storage/files';
import { hostIdOf } from '@main/storage/host-key';
import { saveHostToken } from '@main/storage/host-token';
import { takeNotices } from '@main/storage/notices';
import { openDatabase } from '@main/storage/open';
import { saveGame } from '@main/storage/score-book';
import { testDatabase } from '../../support/database';
import { cut, overwrite, snapshotOf } from '../../support/folders';
import { startTestRoom } from '../../support/host';
import { valueOf, whyOf } from '../../support/outcomes';
import { outputUntil } from '../../support/processes';
import { recordOf } from '../../support/records';
import { end } from '../../support/served';
import { RoomClient } from '../../support/room-client';
import { tempFolder } from '../../support/temp-folder';
import { count, teach } from '../../support/year';

const fileOf = (dataDir: string) => join(dataDir, 'wordtable.db');
const noticesOf = (database: Database) => takeNotices(database).map(({ code }) => code);
const setAside = (dataDir: string) => filesIn(join(dataDir, 'set-aside'));

/** 31 lessons of 100 attempts, closed in good order. */
function closedYear() {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  valueOf(saveGame(database, recordOf({ turnCount: 200 })));
  teach(database, { lessons: 31 });
  database.close();
  return snapshotOf(dataDir);
}

/** Killed after 20 lessons, of which a backup has 10. The last 10 are only in the log, or not. */
function killedYear({ inLog }: { inLog: boolean }) {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  valueOf(saveGame(database, recordOf()));
  teach(database, { lessons: 10 });
  valueOf(backUp(database));
  database.get('PRAGMA wal_checkpoint(TRUNCATE)');
  for (let from = 10; from < 20; from++) teach(database, { from });
  if (!inLog) database.get('PRAGMA wal_checkpoint(TRUNCATE)');
  return snapshotOf(dataDir);
}

function pagesOf(path: string, table: string, type: string) {
  const sql = `SELECT pageno FROM dbstat('file') WHERE name = ? AND pagetype = ? ORDER BY path`;
  const rows = withFile(path, 'read', (file) => file.all<{ pageno: number }>(sql, table, type));
  return rows.map(({ pageno }) => pageno);
}

function zero(path: string, page: number | undefined) {
  overwrite(path, (page! - 1) * PAGE_SIZE, Buffer.alloc(PAGE_SIZE));
}

const DAMAGE: Record<string, (path: string) => void> = {
  '20 bytes cut off': (path) => cut(path, (size) => size - 20),
  'half cut off': (path) => cut(path, (size) => size / 2),
  'a zeroed page': (path) => zero(path, pagesOf(path, 'attempts', 'leaf')[5]),
  'a zeroed first page': (path) => zero(path, 1),
  'a zeroed page of people': (path) => zero(path, pagesOf(path, 'people', 'leaf')[0]),
  'a zeroed end of a record': (path) => zero(path, pagesOf(path, 'matches', 'overflow').at(-1)),
  'a garbage header': (path) => overwrite(path, 0, Buffer.alloc(100, 'garbage')),
  'garbage after the magic': (path) => overwrite(path, 16, Buffer.alloc(84, 'garbage')),
  'nothing left': (path) => cut(path, () => 0),
  'no file': (path) => fs.unlinkSync(path),
};

test.each(Object.entries(DAMAGE))('the year comes back from %s, with a message', (_, damage) => {
  const dataDir = closedYear();
  damage(fileOf(dataDir));
  const damaged = fs.existsSync(fileOf(dataDir)) ? fs.readFileSync(fileOf(dataDir)) : Buffer.of();

  const database = testDatabase(dataDir);
  expect([count(database, 'lessons'), count(database, 'attempts')]).toEqual([31, 3100]);
  expect(count(database, 'matches WHERE json_valid(record)')).toBe(1);
  expect(noticesOf(database)).toContain('backups.recovered');
  const kept = setAside(dataDir).map((path) => fs.readFileSync(path).equals(damaged));
  expect(kept).toEqual(damaged.length > 0 ? [true] : []);

  database.close();
  expect(noticesOf(testDatabase(dataDir))).toEqual([]);
});

test('a host’s token that was replaced does not come back with the backup', () => {
  const database = testDatabase();
  valueOf(saveHostToken(database, 'given-up'));
  teach(database, {});
  valueOf(backUp(database));
  valueOf(saveHostToken(database, 'new'));
  const dataDir = snapshotOf(dirname(database.path));
  DAMAGE['nothing left']!(fileOf(dataDir));
  fs.rmSync(`${fileOf(dataDir)}-wal`);

  const recovered = testDatabase(dataDir);
  expect([count(recovered, 'lessons'), count(recovered, 'host_token')]).toEqual([1, 0]);
});

describe('what is newer than the backup', () => {
  test('is all kept after a garbage header', () => {
    const dataDir = killedYear({ inLog: false });
    DAMAGE['a garbage header']!(fileOf(dataDir));
    const database = testDatabase(dataDir);
    expect([count(database, 'attempts'), count(database, 'match_players')]).toEqual([2000, 2]);
    expect(noticesOf(database)).not.toContain('backups.mayBeLost');
  });

  test('is kept on both sides of each lost page', () => {
    const dataDir = killedYear({ inLog: false });
    const path = fileOf(dataDir);
    const leaves = pagesOf(path, 'attempts', 'leaf');
    const lost = [leaves[2], leaves.at(-8), leaves.at(-3)];
    const sql = `SELECT sum(ncell) AS n FROM dbstat('file') WHERE pageno IN (${lost.slice(1)})`;
    const { n } = withFile(path, 'read', (file) => file.get<{ n: number }>(sql)!);
    for (const page of lost) zero(path, page);

    const database = testDatabase(dataDir);
    expect(count(database, 'attempts')).toBe(2000 - n);
    expect(noticesOf(database)).toContain('backups.mayBeLost');
  });

  test('is kept from the first half of a halved file', () => {
    const dataDir = killedYear({ inLog: false });
    cut(fileOf(dataDir), (size) => size * 0.8);
    const database = testDatabase(dataDir);
    expect(count(database, 'lessons')).toBe(20);
    expect(count(database, 'attempts')).toBeGreaterThan(1300);
  });
});

describe('after a kill', () => {
  test('a whole log is no cause for a message', () => {
    const database = testDatabase(killedYear({ inLog: true }));
    expect([count(database, 'lessons'), noticesOf(database)]).toEqual([20, []]);
  });

  test.each<[string, number, (log: string) => void]>([
    ['halved', 13, (log) => cut(log, (size) => size / 2)],
    ['damaged', 13, (log) => overwrite(log, fs.statSync(log).size / 2, Buffer.alloc(99, 7))],
    ['missing', 10, (log) => fs.unlinkSync(log)],
  ])('a %s log is noticed', (_, least, damage) => {
    const dataDir = killedYear({ inLog: true });
    damage(`${fileOf(dataDir)}-wal`);
    const database = testDatabase(dataDir);
    expect(count(database, 'lessons')).toBeGreaterThanOrEqual(least);
    expect(count(database, 'attempts')).toBe(count(database, 'lessons') * 100);
    expect(noticesOf(database)).toEqual([
      'backups.recovered',
      'backups.mayBeLost',
      'backups.damagedKept',
    ]);
  });
});

test('a damaged backup is passed over for the one before it', () => {
  const first = closedYear();
  const later = testDatabase(first);
  teach(later, { from: 31 });
  later.close();
  const dataDir = snapshotOf(first);
  cut(listBackups(dataDir)[0]!.path, (size) => size / 2);
  fs.unlinkSync(fileOf(dataDir));

  const database = testDatabase(dataDir);
  expect(count(database, 'lessons')).toBe(31);
  expect(noticesOf(database)).toContain('backups.mayBeLost');
});

test.each([
  ['a zeroed page', 31],
  ['no file', 0],
])('with no backup and %s, it says so', (damage, lessons) => {
  const dataDir = closedYear();
  for (const { path } of listBackups(dataDir)) fs.unlinkSync(path);
  DAMAGE[damage]!(fileOf(dataDir));
  const database = testDatabase(dataDir);
  expect(count(database, 'lessons')).toBe(lessons);
  expect(noticesOf(database)).toContain('backups.noBackup');
});

test.each([
  ['PRAGMA user_version = 99', 'backups.newer', true],
  ['CREATE TABLE recipes (name)', 'backups.foreignDatabase', false],
])('a database after %s is refused, and left as it is', (sql, code, isOurs) => {
  const dataDir = isOurs ? closedYear() : tempFolder();
  execIn(fileOf(dataDir), sql);
  const before = fs.readFileSync(fileOf(dataDir));
  expect(whyOf(openDatabase(dataDir)).code).toBe(code);
  expect(fs.readFileSync(fileOf(dataDir)).equals(before)).toBe(true);
  expect(setAside(dataDir)).toEqual([]);
});

describe('with other processes', () => {
  function opener(dataDir: string) {
    const script = join(import.meta.dirname, 'opener.ts');
    const child = spawn(process.execPath, ['--import', 'tsx', script, dataDir]);
    onTestFinished(() => end(child));
    return { child, opened: outputUntil(child, /(\d+) lessons/).then(([, n]) => Number(n)) };
  }

  test('three that open a damaged folder at once recover it once', async () => {
    const dataDir = closedYear();
    cut(fileOf(dataDir), (size) => size / 2);
    const found = await Promise.all([1, 2, 3].map(() => opener(dataDir).opened));
    expect(found).toEqual([31, 31, 31]);
    expect(setAside(dataDir)).toHaveLength(1);
  }, 30_000);

  test('a file is not replaced under one that has it open', async () => {
    const dataDir = closedYear();
    const { child, opened } = opener(dataDir);
    await opened;
    cut(fileOf(dataDir), (size) => size - 20);
    expect(whyOf(openDatabase(dataDir)).code).toBe('backups.damagedInUse');
    expect(inspect(fileOf(dataDir)).is).toBe('damaged');

    await end(child);
    expect(count(testDatabase(dataDir), 'lessons')).toBe(31);
  }, 30_000);
});

test('a class’s group whose table is lost can be started again, beside the others', async () => {
  const dataDir = tempFolder();
  const resume = '9842b5d3bf0b24d7';
  fs.cpSync('test/fixtures/released/2/school', dataDir, { recursive: true });
  fs.unlinkSync(join(dataDir, `rooms/${resume}/tables/games/4387aeb6e85782c6.journal`));
  const host = await startTestRoom({ dataDir, room: { resume } });
  onTestFinished(() => host.close({ save: true }));
  const teacher = await RoomClient.enter(host.port, host.hostToken);
  const { groups } = await teacher.as('teacher');
  expect(groups).toMatchObject([{ phase: 'waiting', trouble: null }, { phase: 'playing' }]);

  await teacher.must({ type: 'start-tables', groupId: groups[0]!.id });
  const started = await teacher.as('teacher', (view) => view.groups[0]!.pass);
  expect(started.groups[1]!.pass).toEqual(groups[1]!.pass);
});

test.each(['host_key', 'lessons'])('the host keeps its key through damage to %s', (table) => {
  const dataDir = killedYear({ inLog: false });
  const hostId = withFile(fileOf(dataDir), 'read', hostIdOf);
  zero(fileOf(dataDir), pagesOf(fileOf(dataDir), table, 'leaf')[0]);
  expect(hostIdOf(testDatabase(dataDir))).toBe(hostId);
  expect(setAside(dataDir)).not.toEqual([]);
});
