import { expect, it, onTestFinished } from 'vitest';
import { closedTables, savedGames } from '@main/host/saved-games';
import { lettersOf } from '@shared/games/cards';
import type { GameRecord } from '@shared/games/game-record';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { playUntil } from '../../support/simple-player';
import { copyOf } from '../storage/released/helpers';

// Real games, each saved during a challenge. Every later release must open them, so they never change.
it.each([
  { game: 'wordspiel', word: 'smbu', hand: 'byduaz', totals: [0, 2], turn: 2 },
  { game: 'spellitony', word: 'fathomzjx', hand: 'cpon', totals: [46, 24], turn: 3 },
])('a $game game saved in format 1 opens whole, and plays to its end', async (expected) => {
  const dataDir = copyOf('saved-games/1');
  const database = testDatabase(dataDir);
  const { id, state } = closedTables(database).find(
    (each) => each.state.rules.game === expected.game,
  )!;
  expect(savedGames(database).problems).toEqual([]);

  const host = await startTestHost({ dataDir, clock: new FakeClock(), table: { resume: id } });
  onTestFinished(host.stop);
  const players = await Promise.all(
    state.members.map(({ token }) => TestClient.join(host.port, { token })),
  );
  const ana = players[0]!;
  expect(ana.view.table.seats.map(({ name }) => name)).toEqual(['Ana', 'Zoë']);
  expect(ana.view.table.rules.dictionary.language).toBe('en');
  expect(lettersOf(ana.view.game!.hand)).toBe(expected.hand);
  expect(ana.view.table.match).toMatchObject({
    openWord: { word: expected.word, dispute: { stage: 'appeal' } },
    sheet: { totals: expected.totals, corrections: [{ note: 'Miscounted' }] },
  });

  await ana.must({ type: 'resume' });
  await Promise.all(players.map((player) => playUntil(player)));
  const { turns } = (await ana.must({ type: 'record' })) as GameRecord;
  expect(turns.findIndex((turn) => turn.played?.word === expected.word)).toBe(expected.turn);
});
