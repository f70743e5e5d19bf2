// What the releases saved is gone on with in the real host.
import { expect, onTestFinished, test } from 'vitest';
import { presetOf } from '@shared/games/house-rules';
import type { RoomState } from '@main/classroom/state';
import { derivedToken } from '@main/runtime/tokens';
import { listHosted } from '@main/storage/hosted';
import { readPeople } from '@main/storage/people';
import { readGame } from '@main/storage/score-book';
import type { TableState } from '@main/table/state';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, startTestRoom } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import { playUntil } from '../../support/simple-player';
import { copyOf, DICTATION, edit, FAMILY, SCHOOL, withLine } from '../storage/released/helpers';

async function resumeGame(dataDir: string, id: string) {
  const tables = listHosted<TableState>(testDatabase(dataDir), ['lan', 'solo']);
  const { members, match } = tables.find((table) => table.id === id)!.state;
  const host = await startTestHost({ dataDir, table: { resume: id }, clock: new FakeClock() });
  onTestFinished(host.stop);
  const players = await Promise.all(
    members.map(({ token }) => TestClient.join(host.port, { token })),
  );
  return { database: host.database, players, host: players[0]!, matchId: match!.id };
}

test.each([
  ['released/1/playing', '0cc9369dd7820182'],
  ['saved-games/1', '0c1ea1c7f1aaf500'],
  ['saved-games/1', '721e4d51874f36ef'],
  [FAMILY, 'c8e605c9550de085'],
  [FAMILY, 'db7269d96d5fb7fb'],
])('the game in %s, %s, is played on and filed', async (fixture, id) => {
  const { database, players, host, matchId } = await resumeGame(copyOf(fixture), id);
  await host.must({ type: 'resume' });
  const { turn } = host.view.table.match!;
  await Promise.all(
    players.map((player) =>
      playUntil(player, ({ table }) => table.phase === 'over' || table.match!.turn > turn),
    ),
  );
  await host.must({ type: 'end-game' });
  expect(valueOf(readGame(database, matchId)).turns.length).toBeGreaterThan(1);
});

test('a guest’s saved game is filed under the name that has their earlier ones', async () => {
  const dataDir = copyOf('released/1/playing');
  const { database, host, matchId } = await resumeGame(dataDir, '0cc9369dd7820182');
  await host.must({ type: 'end-game' });
  const people = readPeople(database);
  expect(people.map(({ name }) => name)).toEqual(['Ana', 'Zoë']);
  const { players } = valueOf(readGame(database, matchId));
  expect(players.map(({ personId }) => personId)).toEqual(people.map(({ id }) => id));
  // Only the host can say that the device is hers.
  expect(database.all('SELECT * FROM device_people')).toEqual([]);
});

test('a saved game keeps its head starts, and its rematch has none', async () => {
  const { host } = await resumeGame(copyOf(FAMILY), 'c8e605c9550de085');
  expect(host.view.table.match!.sheet.totals).toEqual([0, -2, -5]);

  await host.must({ type: 'end-game' });
  await host.must({ type: 'start' });
  expect(host.view.table.match!.sheet.totals).toEqual([0, 0, 0]);
  expect(JSON.stringify(host.view.you.handicaps)).not.toContain('headStart');
});

test('a saved Family game keeps its rules, and its rematch has today’s Family', async () => {
  const [dataDir, id] = [copyOf(FAMILY), 'db7269d96d5fb7fb'];
  const family = { turnSeconds: 'off', unlistedWords: 'refuse', hints: 'free' };
  edit(
    dataDir,
    `games/${id}.journal`,
    withLine(({ state }) => (Object.assign(state.rules, family).options.sets = 2)),
  );
  const { host } = await resumeGame(dataDir, id);
  expect(host.view.table.rules.options).toMatchObject({ freshWords: false });

  await host.must({ type: 'end-game' });
  await host.must({ type: 'start' });
  expect(presetOf(host.view.table.rules)).toBe('family');
});

async function resumeLesson(fixture: string) {
  const dataDir = copyOf(fixture);
  const { id, state } = listHosted<RoomState>(testDatabase(dataDir), ['room'])[0]!;
  const host = await startTestRoom({ dataDir, room: { resume: id }, clock: new FakeClock() });
  onTestFinished(() => host.close({ save: false }));
  const teacher = await RoomClient.enter(host.port, state.teacherToken);
  const pupils = await Promise.all(
    state.attendance.map(({ deviceId }) =>
      RoomClient.enter(
        host.port,
        `${deviceId}-${derivedToken(state.teacherToken, `device ${deviceId}`)}`,
      ),
    ),
  );
  return { teacher, pupils };
}

test('a lesson’s pupils go back to their tables, and play on', async () => {
  const { teacher, pupils } = await resumeLesson(SCHOOL);
  await teacher.must({ type: 'pause-tables', paused: false });
  const seats = await Promise.all(pupils.map((pupil) => pupil.sitDown()));
  await Promise.all(
    seats
      .map((seat) => ({ seat, turn: seat.view.table.match!.turn }))
      .map(({ seat, turn }) => playUntil(seat, ({ table }) => table.match!.turn > turn + 1)),
  );
  const { attempts, played } = (await teacher.report()).lessons[3]!;
  expect(attempts.flatMap(({ tries }) => tries).sort()).toEqual(['caef', 'reing']);
  expect(played).not.toEqual([]);
});

test('an all-at-once round goes on, and counts each answer once', async () => {
  const { teacher, pupils } = await resumeLesson(DICTATION);
  const views = await Promise.all(pupils.map((pupil) => pupil.as('pupil')));
  expect(views.map(({ dictation }) => dictation?.answer)).toEqual(['friend', 'friedn', null, null]);
  await pupils[2]!.must({ type: 'answer', number: 2, word: 'friend' });
  await teacher.must({ type: 'next-word', number: 2 });
  const { attempts } = (await teacher.report()).lessons[0]!;
  const tries = attempts.filter(({ word }) => word === 'friend').map((each) => each.tries.join());
  expect(tries.sort()).toEqual(['', 'friedn', 'friend', 'friend']);
});
