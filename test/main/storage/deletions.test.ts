import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { message } from '@shared/i18n';
import { succeed } from '@shared/outcome';
import { savedGames } from '@main/host/saved-games';
import { BookPlayers } from '@main/library/book-players';
import { backUp, listBackups } from '@main/storage/backups';
import type { Database } from '@main/storage/database';
import { inspect, withFile } from '@main/storage/database-file';
import { deleteForGood, erase } from '@main/storage/deletions';
import { logFault } from '@main/storage/fault-log';
import { replaceFile } from '@main/storage/files';
import { addNotice, takeNotices } from '@main/storage/notices';
import { changePeople, readPeople } from '@main/storage/people';
import { backUpTo, restore } from '@main/storage/restore';
import { saveRoster } from '@main/storage/rosters';
import { readGame, saveGame } from '@main/storage/score-book';
import { updateSettings } from '@main/storage/settings';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { cut, filesHolding, overwrite, snapshotOf } from '../../support/folders';
import { startTestHost, startTestRoom } from '../../support/host';
import { valueOf, whyOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';
import { RoomClient } from '../../support/room-client';
import { tempFolder } from '../../support/temp-folder';
import { count, LOOK, teach } from '../../support/year';

const PUPIL = { kind: 'person', id: 'pupil-0' } as const;

function remember(database: Database, id: string, name: string, formerNames: string[] = []) {
  const person = { id, name, formerNames, mergedIds: [], look: LOOK };
  valueOf(changePeople(database, (people) => succeed([...people, person])));
}

const namesIn = (database: Database, id: string) =>
  valueOf(readGame(database, id)).players.map(({ name }) => name);

function released(name: string) {
  const dataDir = tempFolder();
  fs.cpSync(join('test/fixtures/released/2', name), dataDir, { recursive: true });
  return dataDir;
}

test('a person leaves no byte of any name that they had, and the backups keep the rest', () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  remember(database, 'z', 'Zéphyrine', ['Quillon']);
  remember(database, 'b', 'Zéphyrine B');
  const record = recordOf({ scores: { Quillon: [1], Ben: [2] }, tableName: 'Quillon’s table' });
  record.sheet.corrections = [{ id: 1, seat: 1, points: 1, note: 'QUILLON miscounted' }];
  valueOf(saveGame(database, record));
  valueOf(saveGame(database, recordOf({ id: 'watched', tableName: 'Quillons Tisch' })));
  const seating = { tableId: 't', tableName: 'Chez Quillon', address: 'a', token: 't' };
  valueOf(updateSettings(database, { seating: { ...seating, hosting: null } }));
  database.write(() => succeed(addNotice(database, message('text', { text: 'Hi, Quillon' }))));
  logFault(dataDir, new Error('No seat for Quillon'));
  replaceFile(join(dataDir, 'set-aside/people.json'), '["Zéphyrine", "Zéphyrine B", "Qui');
  replaceFile(join(dataDir, 'set-aside/old.db'), fs.readFileSync(valueOf(backUp(database))));
  valueOf(backUp(database));

  valueOf(deleteForGood(database, [{ kind: 'person', id: 'z' }]));
  expect(filesHolding(dataDir, 'Quillon', 'Zéphyrine"', 'Zéphyrine{')).toEqual([]);
  expect(valueOf(readGame(database, 'first'))).toMatchObject({
    tableName: '…’s table',
    players: [{ name: '' }, { name: 'Ben' }],
  });
  expect(readPeople(database).map(({ name }) => name)).toEqual(['Zéphyrine B']);
  expect(fs.readFileSync(join(dataDir, 'set-aside/people.json'), 'utf8')).toContain('Zéphyrine B');
  const [backup] = listBackups(dataDir);
  expect(inspect(backup!.path).is).toBe('whole');
  expect(withFile(backup!.path, 'read', (file) => count(file, 'matches'))).toBe(2);
});

test('a player known only by name goes from backups, and from a file restored later', () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  valueOf(saveGame(database, recordOf({ scores: { Quillon: [1], Ben: [2] } })));
  valueOf(backUp(database));
  const file = join(tempFolder(), 'all.db');
  valueOf(backUpTo(database, file));

  valueOf(new BookPlayers(database).delete('name quillon'));
  expect(filesHolding(dataDir, 'Quillon')).toEqual([]);
  valueOf(restore(database, file));
  expect(namesIn(database, 'first')).toEqual(['', 'Ben']);
  expect(filesHolding(dataDir, 'Quillon')).toEqual([]);
});

test('a released file that is too new to import loses the name, and the host is told', () => {
  const dataDir = released('family');
  const newer = join(dataDir, 'score-book/game-7dc6e7d496ec834a.json');
  fs.writeFileSync(newer, fs.readFileSync(newer, 'utf8').replace(/"format": ?2/, '"format":9'));
  const database = testDatabase(dataDir);
  expect(takeNotices(database)).toMatchObject([{ code: 'storage.newer' }]);
  const { id } = readPeople(database).find(({ name }) => name === 'Zoë')!;

  valueOf(deleteForGood(database, [{ kind: 'person', id }]));
  expect(filesHolding(dataDir, 'Zoë')).toEqual([]);
  expect(takeNotices(testDatabase(dataDir))).toEqual([
    message('backups.stillInFile', { path: newer }),
  ]);
  expect(fs.readFileSync(newer, 'utf8')).toContain('"Ada"');
});

test('a namesake keeps her name, her games and her table', () => {
  const database = testDatabase();
  teach(database, {});
  remember(database, 'other', 'Zephyrine');
  const scores = { Zephyrine: [1], Ben: [2] };
  valueOf(saveGame(database, recordOf({ scores, tableName: 'Zephyrine’s table' })));

  valueOf(deleteForGood(database, [PUPIL]));
  expect(namesIn(database, 'first')).toEqual(['Zephyrine', 'Ben']);
  expect(valueOf(readGame(database, 'first')).tableName).toBe('Zephyrine’s table');
  expect([count(database, 'people'), count(database, 'attempts')]).toEqual([10, 90]);
});

test('a class takes only the pupils who are known nowhere else', () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  teach(database, {});
  const pupils = [{ id: 'pupil-1', name: 'Pupil 1', look: LOOK }];
  database.write(() => succeed(saveRoster(database, { id: 'elm', name: 'Elm', pupils })));
  database.write(() =>
    succeed(database.run(`UPDATE people SET family_order = 1 WHERE id = 'pupil-2'`)),
  );
  valueOf(backUp(database));

  valueOf(deleteForGood(database, [{ kind: 'class', id: 'oak' }]));
  expect(database.all('SELECT id FROM people ORDER BY id')).toEqual([
    { id: 'pupil-1' },
    { id: 'pupil-2' },
  ]);
  expect(filesHolding(dataDir, 'Zephyrine', 'oakOak')).toEqual([]);
});

test('a kill before the purge is made good at the next opening, even of a damaged file', () => {
  const first = tempFolder();
  const database = testDatabase(first);
  teach(database, { lessons: 20 });
  valueOf(backUp(database));
  valueOf(database.write(() => succeed(erase(database, PUPIL))));
  const killed = snapshotOf(first);
  database.get('PRAGMA wal_checkpoint(TRUNCATE)');
  const damaged = snapshotOf(first);
  cut(join(damaged, 'wordtable.db'), (size) => size / 2);

  for (const dataDir of [killed, damaged]) {
    expect(filesHolding(dataDir, 'Zephyrine')).not.toEqual([]);
    expect(count(testDatabase(dataDir), 'attempts')).toBe(1800);
    expect(filesHolding(dataDir, 'Zephyrine')).toEqual([]);
  }
});

test('a purge that fails says so, and is finished at the next opening', () => {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  teach(database, {});
  valueOf(backUp(database));
  fs.writeFileSync(join(dataDir, 'set-aside'), 'in the way');
  expect(whyOf(deleteForGood(database, [PUPIL])).code).toBe('backups.notPurged');

  const later = snapshotOf(dataDir);
  fs.unlinkSync(join(later, 'set-aside'));
  testDatabase(later);
  expect(filesHolding(later, 'Zephyrine')).toEqual([]);
});

test('a deleted pupil does not come back with a backup, and a damaged one is cleared too', () => {
  const first = tempFolder();
  const database = testDatabase(first);
  teach(database, { lessons: 5 });
  cut(valueOf(backUp(database)), (size) => size / 2);
  teach(database, { from: 5 });
  valueOf(backUp(database));
  valueOf(deleteForGood(database, [PUPIL]));

  const dataDir = snapshotOf(first);
  fs.unlinkSync(join(dataDir, 'wordtable.db'));
  expect(count(testDatabase(dataDir), 'attempts')).toBe(540);
  expect(filesHolding(dataDir, 'Zephyrine')).toEqual([]);
});

test('the host is told of each damaged file that held a deleted pupil, which is kept for the rest', () => {
  const first = tempFolder();
  const before = testDatabase(first);
  teach(before, { lessons: 5 });
  before.close();
  const dataDir = snapshotOf(first);
  overwrite(join(dataDir, 'wordtable.db'), 0, Buffer.alloc(100));
  const database = testDatabase(dataDir);
  const path = String(takeNotices(database).at(-1)!.values!.path);
  replaceFile(join(dataDir, 'set-aside/people.json'), '["Somebody else');

  valueOf(deleteForGood(database, [PUPIL]));
  expect(savedGames(database).problems).toEqual([message('backups.stillInFile', { path })]);
  expect(filesHolding(dataDir, 'Zephyrine')).toEqual([]);
  expect(fs.readFileSync(path, 'utf8')).toContain('Pupil 1');

  fs.unlinkSync(path);
  expect(count(testDatabase(snapshotOf(dataDir)), 'attempts')).toBe(450);
});

test('somebody at an open table is refused; once it is saved, a bot takes their seat', async () => {
  const dataDir = released('family');
  const database = testDatabase(dataDir);
  const zoe = {
    kind: 'person',
    id: readPeople(database).find(({ name }) => name === 'Zoë')!.id,
  } as const;
  const table = { resume: 'c8e605c9550de085' };
  const open = await startTestHost({ dataDir, table });
  expect(whyOf(deleteForGood(database, [zoe])).code).toBe('backups.stillSeated');
  expect(readPeople(database)).toHaveLength(4);
  await open.close({ save: true });

  valueOf(deleteForGood(database, [zoe]));
  expect(filesHolding(dataDir, 'Zoë')).toEqual([]);
  const host = await startTestHost({ dataDir, table });
  onTestFinished(() => host.stop());
  const client = await TestClient.join(host.port, { token: host.hostToken });
  expect(client.view.table.seats).toMatchObject([
    { name: 'Ada' },
    { name: 'Ben' },
    { bot: 'medium' },
  ]);
  await client.must({ type: 'resume' });
  await client.must({ type: 'end-game' });
  expect(namesIn(database, client.view.table.match!.id)).toEqual(['Ada', 'Ben', '']);
  expect(
    readPeople(database)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Ada', 'Ben', 'Grandma']);
});

test.each([
  ['school', '9842b5d3bf0b24d7', 'open'],
  ['school', '9842b5d3bf0b24d7', 'saved'],
  ['dictation', '1f98b4369de4242f', 'saved'],
])(
  'a pupil goes from the %s’s room %s while it is %s, and it goes on',
  async (name, resume, is) => {
    const dataDir = released(name);
    const database = testDatabase(dataDir);
    const { id } = database.get<{ id: string }>(`SELECT id FROM people WHERE name = 'Chloé'`)!;
    const pupils = count(database, 'pupils');
    if (is === 'saved') valueOf(deleteForGood(database, [{ kind: 'person', id }]));

    const host = await startTestRoom({ dataDir, room: { resume } });
    onTestFinished(() => host.close({ save: true }));
    const teacher = await RoomClient.enter(host.port, host.hostToken);
    if (is === 'open') await teacher.must({ type: 'delete-pupil', pupilId: id });
    expect((await teacher.report()).lessons.length).toBeGreaterThan(0);
    expect(count(database, 'pupils')).toBe(pupils - 1);
    expect(filesHolding(dataDir, 'Chloé')).toEqual([]);
  },
);
