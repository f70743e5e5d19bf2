import { Accuracies, type Judge } from '@main/library/accuracies';
import { progressOf, appearancesOf } from '@main/library/progress';
import { Roll } from '@main/library/roll';
import { deleteGame, GAME_RECORD, listGames, saveGame } from '@main/storage/score-book';
import { summarise } from '@shared/library/summary';
import type { BotLevel } from '@shared/games/bots';
import type { GameRecord } from '@shared/games/game-record';
import { range } from '@shared/lists';
import { describe, expect, test, vi } from 'vitest';
import { recordOf } from '../../support/records';
import { testDatabase } from '../../support/database';

const ADA = 'name ada';
const NOW = Date.parse('2030-01-02T12:00:00.000Z');
const ADAS_POINTS = { W: 0, D: 5, L: 9 };

/** A game of WordSpiel for each letter: W for Ada's win, D for a draw, L for her loss. */
function duels(level: BotLevel, results: string, changes: Partial<GameRecord> = {}) {
  const players = [
    { name: 'Ada', bot: null },
    { name: 'Bot', bot: level },
  ];
  return [...results].map((result) =>
    recordOf({ scores: { Ada: [ADAS_POINTS[result as 'W']], Bot: [5] }, players, ...changes }),
  );
}

function handicapped(records: GameRecord[]) {
  const handicaps = { given: [{ extraCards: -2 }, {}], points: [0, 0], totalsWithout: [0, 5] };
  return records.map((record) => ({ ...record, sheet: { ...record.sheet, handicaps } }));
}

/** Takes games in the order of play. */
function progressAfter(...games: GameRecord[][]) {
  return progressOf(ADA, games.flat().map(summarise).reverse(), new Roll([]), NOW).byGame;
}

describe('the record against each level', () => {
  test('counts results by level, with handicapped games apart', () => {
    const { wordspiel, spellitony } = progressAfter(
      duels('easy', 'WWLD'),
      handicapped(duels('hard', 'WL')),
      duels('hard', 'L'),
    );
    expect(wordspiel?.levels).toEqual([
      { level: 'easy', won: 2, drawn: 1, lost: 1, handicapped: 0 },
      { level: 'medium', won: 0, drawn: 0, lost: 0, handicapped: 0 },
      { level: 'hard', won: 0, drawn: 0, lost: 1, handicapped: 2 },
      { level: 'expert', won: 0, drawn: 0, lost: 0, handicapped: 0 },
    ]);
    expect(spellitony).toBeUndefined();
  });

  test('leaves out people, larger tables and a bot that stood in', () => {
    const ada = { name: 'Ada', bot: null };
    const bot = { name: 'Bot', bot: 'easy' as const };
    const three = recordOf({ scores: { Ada: [0], A: [1], B: [2] }, players: [ada, bot, bot] });
    const standIn = duels('easy', 'W', { players: [ada, { ...bot, personId: 'ben' }] });
    expect(progressAfter([recordOf(), three], standIn).wordspiel?.levels).toEqual([]);
  });

  test('is empty for somebody who has finished no game', () => {
    expect(progressAfter(duels('easy', 'W', { endedEarly: true }))).toEqual({});
  });

  test('counts a game in the released format', () => {
    const [game] = duels('medium', 'W') as [GameRecord];
    const rows = game.sheet.rows.map(({ cells }) => ({ label: 'Round 1', cells }));
    const read = GAME_RECORD.read({ ...game, format: 1, sheet: { ...game.sheet, rows } });
    const games = read.is === 'whole' ? [read.value] : [];
    expect(progressAfter(games).wordspiel?.levels[1]).toMatchObject({ level: 'medium', won: 1 });
  });
});

describe('the nudge', () => {
  const nudgeAfter = (...games: GameRecord[][]) => progressAfter(...games).wordspiel?.nudge;

  test('follows five wins or five losses in a row', () => {
    const up = { from: 'easy', to: 'medium', way: 'up', games: 6 };
    expect(nudgeAfter(duels('easy', 'LWWWWWW'))).toEqual(up);
    const down = { from: 'hard', to: 'medium', way: 'down', games: 5 };
    expect(nudgeAfter(duels('hard', 'LLLLL'))).toEqual(down);
  });

  test('passes over a handicapped game in the run', () => {
    const games = [duels('easy', 'WWW'), handicapped(duels('hard', 'L')), duels('easy', 'WW')];
    expect(nudgeAfter(...games)).toMatchObject({ to: 'medium', games: 5 });
  });

  test.each<[string, GameRecord[][]]>([
    ['four games', [duels('easy', 'WWWW')]],
    ['a broken run', [duels('easy', 'WWWWWLW')]],
    ['draws', [duels('medium', 'DDDDD')]],
    ['wins with a handicap', [handicapped(duels('easy', 'WWWWW'))]],
    ['old games', [duels('easy', 'WWWWW', { finishedAt: '2029-09-01T12:00:00.000Z' })]],
    ['it has been taken', [duels('easy', 'WWWWW'), duels('medium', 'L')]],
    ['wins at the top', [duels('expert', 'WWWWW')]],
    ['losses at the bottom', [duels('easy', 'LLLLL')]],
  ])('is not given after %s', (_, games) => {
    expect(nudgeAfter(...games)).toBeNull();
  });
});

describe('accuracy over time', () => {
  /** Ada's accuracy in each game is its number, which is also her score. */
  function bookOf(count: number) {
    const database = testDatabase();
    const save = (number: number, points = number) => {
      const finishedAt = new Date(Date.UTC(2030, 0, 1 + number)).toISOString();
      const scores = { Ben: [1], Ada: [points] };
      saveGame(database, recordOf({ id: `g${number}`, finishedAt, scores }));
    };
    for (const number of range(count)) save(number);
    const judge = vi.fn<Judge>(async ({ sheet }) => [99, sheet.totals[1] || null]);

    function start(version = '1.0.0') {
      const accuracies = new Accuracies(database, version, judge);
      const ask = () => accuracies.trend(appearancesOf(ADA, listGames(database), new Roll([])));
      async function figures() {
        let trend = await ask();
        while (trend.waiting > 0) trend = await ask();
        return trend.games.map(({ accuracy }) => accuracy);
      }
      return { ask, figures };
    }
    return { database, save, judge, start };
  }

  test('judges one game for each asking, newest first, and only the latest twenty', async () => {
    const { start, judge } = bookOf(23);
    const { ask, figures } = start();
    expect(await ask()).toMatchObject({ games: [{ accuracy: 22 }], waiting: 19 });
    expect(await figures()).toEqual(range(23).slice(3));
    expect(judge).toHaveBeenCalledTimes(20);
  });

  test('keeps its figures over a restart, even where there was none to give', async () => {
    const { start, judge } = bookOf(3);
    await start().figures();
    expect(await start().ask()).toMatchObject({ games: [{ accuracy: 1 }, { accuracy: 2 }] });
    expect(judge).toHaveBeenCalledTimes(3);
  });

  test('judges again after a correction, or a new version', async () => {
    const { start, save, judge } = bookOf(3);
    await start().figures();
    save(2, 70);
    expect(await start().figures()).toEqual([1, 70]);
    expect(judge).toHaveBeenCalledTimes(4);
    await start('2.0.0').figures();
    expect(judge).toHaveBeenCalledTimes(7);
  });

  test('lets a deleted game go', async () => {
    const { database, start, save } = bookOf(2);
    await start().figures();
    deleteGame(database, 'g1');
    save(2);
    expect(await start().figures()).toEqual([2]);
    expect(database.get("SELECT 1 FROM accuracies WHERE match_id = 'g1'")).toBeUndefined();
  });

  test('keeps no figure for a game that was corrected while it was judged', async () => {
    const { start, save, judge } = bookOf(1);
    judge.mockImplementationOnce(async () => (save(0, 70), [99, 1]));
    await start().ask();
    expect(await start().figures()).toEqual([70]);
  });

  test('comes to its end though nothing can be saved', async () => {
    const { database, start } = bookOf(3);
    database.sqlite.exec('PRAGMA query_only = ON');
    expect(await start().figures()).toEqual([1, 2]);
  });
});
