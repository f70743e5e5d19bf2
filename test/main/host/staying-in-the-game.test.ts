import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { discardGame, savedGames } from '@main/host/saved-games';
import { DATABASE_FILE } from '@main/storage/open';
import { savedGameIds } from '@main/storage/score-book';
import { savedTable } from '@main/table/saved';
import { lettersOf } from '@shared/games/cards';
import type { GameId, GameMove } from '@shared/games';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import { sum } from '@shared/lists';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost, type TestHost } from '../../support/host';
import { playUntil } from '../../support/simple-player';
import { tempFolder } from '../../support/temp-folder';

async function hosted(options: Parameters<typeof startTestHost>[0] = {}) {
  const clock = new FakeClock();
  const host = await startTestHost({ seed: 1, clock, ...options });
  onTestFinished(host.stop);
  return { host, clock };
}

/** Ana hosts, Ben deals, and the first turn is Ana's. */
async function inPlay(game: GameId = 'wordspiel', onChange?: (host: TestHost) => void) {
  const { host, clock } = await hosted();
  host.hosted.onChange(() => onChange?.(host));
  const ana = await TestClient.join(host.port, { token: host.hostToken, name: 'Ana' });
  const ben = await TestClient.join(host.port, { name: 'Ben' });
  await ana.must({ type: 'choose-game', game });
  await ana.must({ type: 'set-dealer', seatId: ben.view.table.seats[1]!.seatId });
  await ana.must({ type: 'start' });
  await Promise.all(
    [ana, ben].map((each) => playUntil(each, (view) => view.game?.phase === 'turn')),
  );
  return { host, clock, ana, ben };
}

/** Hosts the table again from what is committed this instant, as after a power cut. */
async function afterPowerCut(host: TestHost) {
  const dataDir = tempFolder();
  testDatabase(host.dataDir).run('VACUUM INTO ?', join(dataDir, DATABASE_FILE));
  return hosted({ dataDir, table: { resume: host.view().id } });
}

const moving = (client: TestClient, move: GameMove) =>
  ({
    type: 'move',
    seat: client.view.you.seats[0]!,
    turn: client.view.table.match!.turn,
    move,
  }) as const;
const cardsOf = (client: TestClient) => client.view.game as WordSpielView;

describe('a game that is interrupted', () => {
  it('gives a guest the same seat and hand after two minutes away', async () => {
    const { host, clock, ana, ben } = await inPlay();
    await ana.must(moving(ana, { type: 'draw', choice: 'place' }));
    await ben.close();
    await ana.until((view) => !view.table.seats[1]?.present);
    clock.jump(5000);
    const back = await TestClient.join(host.port, { token: ben.token, name: 'Ben' });
    expect(back.view.table.seats.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
    expect(back.view.game?.hand).toEqual(ben.view.game?.hand);
    expect(back.view.table.match?.awaited).toMatchObject([{ seat: 1, clock: { msLeft: 60_000 } }]);
  });

  it('is still paused at 20 seconds after a reload and a restart', async () => {
    const { host, clock, ana, ben } = await inPlay();
    for (let step = 0; step < 8; step++) {
      clock.jump(5000);
      await ana.must({ type: 'resume' });
    }
    await ana.must({ type: 'pause' });
    const restarted = await afterPowerCut(host);
    for (const port of [host.port, restarted.host.port]) {
      const { view } = await TestClient.join(port, { token: ben.token });
      expect(view.table.match).toMatchObject({
        pause: { cause: 'host' },
        awaited: [{ seat: 0, clock: { msLeft: 20_000, running: false } }],
      });
    }
  });

  it('can challenge a false word laid just before the host died, with every card there', async () => {
    const before = await inPlay();
    const { line, hand } = cardsOf(before.ana);
    const bluff = moving(before.ana, {
      type: 'play',
      word: lettersOf([...line, ...hand.slice(0, 7)]),
    });
    await before.ana.act(bluff, 'the-bluff');

    const { host } = await afterPowerCut(before.host);
    const ana = await TestClient.join(host.port, { token: before.host.hostToken });
    const ben = await TestClient.join(host.port, { token: before.ben.token });
    expect(ben.view.table.match?.pause?.cause).toBe('restored');
    expect((await ana.act(bluff, 'the-bluff')).ok).toBe(true);
    await ana.must({ type: 'resume' });
    const { wordId } = ben.view.table.match!.openWord!;
    await ben.must({ type: 'challenge', seat: 1, wordId });
    await ana.must({ type: 'give-up', seat: 0, wordId });

    const after = cardsOf(ana);
    expect([after.line, after.hand.length]).toEqual([line, 11]);
    expect(after.pileCount + after.line.length + sum(after.players.map(({ cards }) => cards))).toBe(
      110,
    );
  });

  it('tells guests to wait when the host saves and quits, and goes on at the same port', async () => {
    const before = await inPlay('spellitony');
    const { dataDir, port, hostToken } = before.host;
    expect(savedGames(testDatabase(dataDir)).games).toEqual([]);
    await before.host.close({ save: true });
    expect(await before.ben.closed).toMatchObject({ cause: 'suspended' });
    const [saved] = savedGames(testDatabase(dataDir)).games;
    expect(saved).toMatchObject({ game: 'spellitony', players: ['Ana', 'Ben'] });

    await hosted({ dataDir, port: undefined, table: { resume: saved!.tableId } });
    await expect(hosted({ dataDir, table: { resume: saved!.tableId } })).rejects.toHaveProperty(
      'cause.code',
      'storage.tableLocked',
    );
    const ana = await TestClient.join(port, { token: hostToken });
    const ben = await TestClient.join(port, { token: before.ben.token });
    await ana.must({ type: 'resume' });
    await Promise.all([playUntil(ana), playUntil(ben)]);
    expect(await ben.must({ type: 'record' })).toMatchObject({ turns: { 0: { board: '' } } });
    expect(savedGameIds(testDatabase(dataDir))).toEqual([ben.view.table.match?.id]);
  });

  it('is gone once the host closes the table or discards it', async () => {
    const closed = await inPlay();
    await closed.host.close({ save: false });
    expect(await closed.ben.closed).toMatchObject({ cause: 'closed' });
    expect(savedGames(testDatabase(closed.host.dataDir))).toEqual({ games: [], problems: [] });

    const { host } = await inPlay();
    await host.close({ save: true });
    expect(discardGame(testDatabase(host.dataDir), host.view().id).ok).toBe(true);
    expect(savedGames(testDatabase(host.dataDir)).games).toEqual([]);
  });
});

describe('what the host remembers', () => {
  it('is the last game and its rules; a game alone adds hints, and is private', async () => {
    const { host } = await hosted();
    const ana = await TestClient.join(host.port, { token: host.hostToken });
    const rules = presetRules('spellitony', 'quick');
    await ana.must({ type: 'set-rules', rules });

    expect((await hosted({ dataDir: host.dataDir })).host.view().rules).toEqual(rules);
    const solo = await hosted({ dataDir: host.dataDir, table: { name: 'Alone', mode: 'solo' } });
    expect(solo.host.view()).toMatchObject({
      rules: { ...rules, hints: 'free' },
      invite: { urls: [] },
    });
  });

  it('includes words voted in, if asked', async () => {
    const { host, ana, ben } = await inPlay();
    const word = lettersOf([...cardsOf(ana).line, ...cardsOf(ana).hand.slice(0, 7)]);
    await ana.must(moving(ana, { type: 'play', word }));
    const { wordId } = ana.view.table.match!.openWord!;
    await ben.must({ type: 'challenge', seat: 1, wordId });
    await ana.must({ type: 'appeal', seat: 0, wordId });
    await ben.must({ type: 'vote', seat: 1, wordId, allow: true });
    expect(await ana.must({ type: 'keep-voted-words' })).toBe(1);

    const next = await hosted({ dataDir: host.dataDir });
    const guest = await TestClient.join(next.host.port, { name: 'Cleo' });
    expect(await guest.must({ type: 'check', word })).toEqual({ status: 'listed' });
  });
});

describe.each(['wordspiel', 'spellitony'] as const)('all that is sent in a game of %s', (game) => {
  it('names no card but the receiver’s own and those face up, and no secret', async () => {
    const states: ReturnType<typeof JSON.parse>[] = [];
    const { host, ana, ben } = await inPlay(game, ({ database, view }) => {
      const { match } = savedTable(database, view().id)!.state;
      if (match) states.push(match.cards);
    });
    const watcher = await TestClient.join(host.port, { role: 'spectator' });
    const anaPlays = playUntil(ana);
    await playUntil(ben, (view) => view.table.match!.turn > 4);
    await ben.close();
    const benAgain = await TestClient.join(host.port, { token: ben.token });
    await Promise.all([anaPlays, playUntil(benAgain)]);

    const idsIn = (value: unknown) => JSON.stringify(value).match(/"id":\d+,"letter"/g) ?? [];

    for (const [clients, seat] of [
      [[ben, benAgain], 1],
      [[watcher], null],
    ] as const) {
      const updates = clients.flatMap((client) => client.all('update'));
      for (const update of updates.filter((each) => each.table.match)) {
        const mayKnow = states
          .filter((state) => state.turn === update.table.match!.turn)
          .flatMap((state) => {
            const own = seat === null ? [] : (state.hands?.[seat] ?? state.players[seat].hand);
            return idsIn([state.line, state.word, state.faceUp?.at(-1), own]);
          });
        expect(idsIn(update).filter((id) => !mayKnow.includes(id))).toEqual([]);
      }
      const bytes = JSON.stringify(clients.map((client) => client.received));
      expect(idsIn(updates).length).toBeGreaterThan(50);
      expect(bytes).not.toContain(host.hostToken);
      expect(states.filter((state) => bytes.includes(String(state.random[0])))).toEqual([]);
    }
  });
});
