import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { filesIn } from '@main/storage/files';
import { presetRules } from '@shared/games/house-rules';
import type { View } from '@shared/protocol/views';
import { TestClient } from '../../support/client';
import { HostClient } from '../../support/host-client';
import { startTestHost, type TestHost } from '../../support/host';
import { nextAction, playUntil } from '../../support/simple-player';
import { tempFolder } from '../../support/temp-folder';

let host: TestHost;
afterEach(() => host.stop());

const names = ({ table }: View) => table.seats.map(({ name }) => name);
const seatIdOf = ({ view }: TestClient, name: string) =>
  view.table.seats.find((seat) => seat.name === name)!.seatId;
const holds = (text: string) =>
  filesIn(host.dataDir).filter((path) => readFileSync(path).includes(text));

/** The host Ben, and on a phone each, Zuleika and Grandpa, who are a team in the second seat. */
async function teamTable() {
  host = await startTestHost({ dataDir: tempFolder() });
  const ben = await TestClient.join(host.port, { token: host.hostToken, name: 'Ben' });
  const child = await TestClient.join(host.port, { name: 'Zuleika' });
  const grandpa = await TestClient.join(host.port, { name: 'Grandpa' });
  const rules = presetRules('wordspiel');
  await ben.must({
    type: 'set-rules',
    rules: { ...rules, options: { ...rules.options, rounds: 1 } },
  });
  const ids = { seatId: seatIdOf(ben, 'Zuleika'), teammateId: seatIdOf(ben, 'Grandpa') };
  await ben.must({ type: 'set-teammate', ...ids });
  return { ben, child, grandpa, ...ids };
}

async function start(ben: TestClient, ...others: TestClient[]) {
  await ben.must({ type: 'start' });
  for (const each of others) await each.until(({ game }) => game);
}

async function openBook() {
  const book = (await HostClient.enter(host.port, host.hostToken)) as HostClient;
  const stats = () => book.call({ type: 'player-stats' });
  const keyOf = async (name: string) => (await stats()).find((each) => each.name === name)!.key;
  return { book, stats, keyOf };
}

describe('in the lobby', () => {
  test('only the host makes a team, of two people, and can split it', async () => {
    const { ben, child, seatId, teammateId } = await teamTable();
    await ben.must({ type: 'set-teammate', seatId, teammateId });
    await ben.must({ type: 'add-bot', level: 'easy' });
    expect(names(ben.view)).toEqual(['Ben', 'Zuleika & Grandpa', 'Otter']);
    expect(ben.view.table.spectators).toEqual([]);

    const own = seatIdOf(ben, 'Ben');
    for (const other of [own, seatId, seatIdOf(ben, 'Otter')]) {
      expect(await ben.act({ type: 'set-teammate', seatId: own, teammateId: other })).toMatchObject(
        {
          why: { code: 'refused.teamOfTwo' },
        },
      );
    }
    const split = { type: 'set-teammate', seatId, teammateId: null } as const;
    expect(await child.act(split)).toMatchObject({ why: { code: 'refused.hostOnly' } });
    await TestClient.join(host.port, { name: 'Grandpa' });
    await ben.must(split);
    expect(names(ben.view)).toEqual(['Ben', 'Zuleika', 'Grandpa', 'Otter', 'Grandpa 2']);
  });

  test.each([
    ['child', 'Grandpa'],
    ['grandpa', 'Zuleika'],
  ] as const)('when the %s leaves, %s keeps the seat', async (who, stays) => {
    const table = await teamTable();
    await table[who].must({ type: 'leave' });
    await table.ben.until((view) => names(view).join() === `Ben,${stays}`);
  });

  test('two on one device have one hand, with no cover', async () => {
    const { ben } = await teamTable();
    await ben.must({ type: 'sit', name: 'Kit' });
    const [seatId, teammateId] = [seatIdOf(ben, 'Ben'), seatIdOf(ben, 'Kit')];
    await ben.must({ type: 'set-teammate', seatId, teammateId });
    await start(ben);
    expect(ben.view.you).toMatchObject({ seats: [0], showing: 0 });
    expect(ben.view.you.teammate).toBeUndefined();
  });

  test('a device that has another seat too is covered, and the teammate’s is not', async () => {
    const { ben, child, grandpa } = await teamTable();
    await grandpa.must({ type: 'sit', name: 'Kit' });
    await start(ben, child, grandpa);
    expect([child.view.you.showing, grandpa.view.you.showing]).toEqual([1, null]);
  });
});

describe('in a game', () => {
  test('a draft goes to the teammate alone, and is never saved', async () => {
    const { ben, child, grandpa } = await teamTable();
    const screen = await TestClient.join(host.port, { role: 'screen', token: grandpa.token });
    await start(ben, child, grandpa);
    expect(child.view.game).toEqual(grandpa.view.game);

    await child.must({ type: 'draft', seat: 1, word: 'xqzzyx' });
    await grandpa.until(({ you }) => you.teammate?.draft === 'xqzzyx');
    expect(await ben.act({ type: 'draft', seat: 1, word: 'no' })).toMatchObject({ ok: false });
    await grandpa.must(nextAction(grandpa.view)!);
    await screen.act({ type: 'working' });
    expect(JSON.stringify([ben.received, screen.received])).not.toContain('xqzzyx');
    expect(holds('Zuleika')).not.toEqual([]);
    expect(holds('xqzzyx')).toEqual([]);

    await child.close();
    await grandpa.until(({ you }) => you.teammate?.draft === '');
  });

  test('it outlasts a restart, and either plays on without the other', async () => {
    const { ben, child, grandpa } = await teamTable();
    await start(ben, child, grandpa);
    const { dataDir } = host;
    await host.close({ save: true });
    host = await startTestHost({ dataDir, table: { resume: ben.view.table.id } });
    const benAgain = await TestClient.join(host.port, { token: host.hostToken });
    const grandpaAgain = await TestClient.join(host.port, { token: grandpa.token });
    await benAgain.must({ type: 'resume' });
    expect(grandpaAgain.view.game).toEqual(child.view.game);
    expect(benAgain.view.table.seats[1]).toMatchObject({ present: true });
    await grandpaAgain.until(nextAction);
    await grandpaAgain.must(nextAction(grandpaAgain.view)!);

    const childAgain = await TestClient.join(host.port, { token: child.token });
    await grandpaAgain.must({ type: 'leave' });
    await Promise.all([playUntil(benAgain), playUntil(childAgain)]);
    await benAgain.must({ type: 'to-lobby' });
    expect(names(benAgain.view)).toEqual(['Ben', 'Zuleika']);
  });

  test.each([
    ['seatId', 'Grandpa'],
    ['teammateId', 'Zuleika'],
  ] as const)('removing the one with the %s leaves %s to play on', async (id, name) => {
    const { ben, child, grandpa, ...ids } = await teamTable();
    await start(ben, child, grandpa);
    await ben.must({ type: 'remove-player', seatId: ids[id] });
    expect(ben.view.table.seats[1]).toMatchObject({ name, bot: null, present: true });
    expect(ben.view.you.host?.turnedAway).toHaveLength(1);

    await Promise.all([playUntil(ben), playUntil(name === 'Grandpa' ? grandpa : child)]);
    const { stats } = await openBook();
    const played = (await stats()).filter(({ games }) => games > 0).map((each) => each.name);
    expect(played.sort()).toEqual(['Ben', name]);
  });

  test('a teammate who comes back on another phone is offered their own place', async () => {
    const { ben, child, grandpa, teammateId } = await teamTable();
    await start(ben, child, grandpa);
    await grandpa.close();
    const phone = await TestClient.join(host.port, { name: 'Grandpa' });
    const { memberId } = phone.view.you;
    await ben.until(({ you }) => you.host?.returners[0]?.seatId === teammateId);
    await ben.must({ type: 'hand-over', seatId: teammateId, memberId });
    await phone.until(({ you }) => you.showing === 1);
    expect(child.view.you.seats).toEqual([1]);
  });

  test('it has its stronger member’s level, and changes nobody’s ability', async () => {
    const { ben, child, grandpa, seatId, teammateId } = await teamTable();
    const abilities = { [seatIdOf(ben, 'Ben')]: 2, [seatId]: 0, [teammateId]: 2 };
    await ben.must({ type: 'make-fair', on: true, abilities });
    expect(ben.view.you.handicaps?.[seatId]).toBeUndefined();
    await start(ben, child, grandpa);
    await Promise.all([playUntil(ben), playUntil(child)]);
    expect(ben.view.you.host?.abilities).toEqual(abilities);

    await ben.must({ type: 'set-teammate', seatId, teammateId: null });
    expect(ben.view.you.handicaps?.[seatId]).toBeDefined();
  });
});

describe('in the score book', () => {
  async function afterAGame() {
    const table = await teamTable();
    const { ben, child, grandpa } = table;
    await start(ben, child, grandpa);
    await Promise.all([playUntil(ben), playUntil(grandpa)]);
    return { ...table, ...(await openBook()) };
  }

  test('the game counts for both, and follows a merging', async () => {
    const { ben, book, stats, keyOf } = await afterAGame();
    const [, team] = ben.view.table.match!.sheet.totals;
    const played = { games: 1, byGame: [{ average: team }] };
    expect((await stats()).filter(({ name }) => name !== 'Ben')).toMatchObject([played, played]);

    const key = await keyOf('Grandpa');
    expect(
      await book.act({ type: 'merge-players', key, intoKey: await keyOf('Zuleika') }),
    ).toMatchObject({ why: { code: 'book.playedTogether' } });
    await ben.must({ type: 'to-lobby' });
    await ben.must({ type: 'sit', name: 'Joe' });
    await book.call({ type: 'merge-players', key, intoKey: await keyOf('Joe') });
    expect((await stats()).find(({ name }) => name === 'Joe')).toMatchObject(played);
    const { games } = await book.call({ type: 'find-games', search: 'joe', limit: 5 });
    expect(games[0]?.players[1]?.name).toBe('Zuleika & Joe');
  });

  test.each([
    ['Zuleika', 'Grandpa'],
    ['Grandpa', 'Zuleika'],
  ])('deleting %s leaves no byte of the name, and %s the games', async (gone, stays) => {
    const { ben, book, stats, keyOf } = await afterAGame();
    await start(ben);
    await book.call({ type: 'stop-hosting', save: true });
    await book.call({ type: 'delete-player', key: await keyOf(gone) });

    expect(holds(gone)).toEqual([]);
    expect((await stats()).find(({ name }) => name === stays)).toMatchObject({ games: 1 });
    const { games } = await book.call({ type: 'saved-games' });
    expect(games).toMatchObject([{ players: ['Ben', stays] }]);
  });
});
