// What the releases saved is gone on with in the real host.
import { expect, onTestFinished, test } from 'vitest';
import type { RoomState } from '@main/classroom/state';
import { derivedToken } from '@main/runtime/tokens';
import { listHosted } from '@main/storage/hosted';
import { readGame } from '@main/storage/score-book';
import type { TableState } from '@main/table/state';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, startTestRoom } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import { playUntil } from '../../support/simple-player';
import { copyOf, DICTATION, FAMILY, SCHOOL } from '../storage/released/helpers';

test.each([
  ['released/1/playing', '0cc9369dd7820182'],
  ['saved-games/1', '0c1ea1c7f1aaf500'],
  ['saved-games/1', '721e4d51874f36ef'],
  [FAMILY, 'c8e605c9550de085'],
  [FAMILY, 'db7269d96d5fb7fb'],
])('the game in %s, %s, is played on and filed', async (fixture, id) => {
  const dataDir = copyOf(fixture);
  const tables = listHosted<TableState>(testDatabase(dataDir), ['lan', 'solo']);
  const { members, match } = tables.find((table) => table.id === id)!.state;
  const host = await startTestHost({ dataDir, table: { resume: id }, clock: new FakeClock() });
  onTestFinished(host.stop);
  const players = await Promise.all(
    members.map(({ token }) => TestClient.join(host.port, { token })),
  );

  await players[0]!.must({ type: 'resume' });
  const { turn } = players[0]!.view.table.match!;
  await Promise.all(
    players.map((player) =>
      playUntil(player, ({ table }) => table.phase === 'over' || table.match!.turn > turn),
    ),
  );
  await players[0]!.must({ type: 'end-game' });
  expect(valueOf(readGame(host.database, match!.id)).turns.length).toBeGreaterThan(1);
});

test('a saved game keeps its head starts, and its rematch has none', async () => {
  const [dataDir, id] = [copyOf(FAMILY), 'c8e605c9550de085'];
  const tables = listHosted<TableState>(testDatabase(dataDir), ['lan']);
  const { members } = tables.find((table) => table.id === id)!.state;
  const host = await startTestHost({ dataDir, table: { resume: id }, clock: new FakeClock() });
  onTestFinished(host.stop);
  const ada = await TestClient.join(host.port, { token: members[0]!.token });
  expect(ada.view.table.match!.sheet.totals).toEqual([0, -2, -5]);

  await ada.must({ type: 'end-game' });
  await ada.must({ type: 'start' });
  expect(ada.view.table.match!.sheet.totals).toEqual([0, 0, 0]);
  expect(JSON.stringify(ada.view.you.handicaps)).not.toContain('headStart');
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
