import { beforeEach, describe, expect, test } from 'vitest';
import type { Database } from '@main/storage/database';
import { findGames } from '@main/library/game-list';
import { statsByPlayer } from '@main/library/player-stats';
import { Roll } from '@main/library/roll';
import {
  deleteAllGames,
  deleteGame,
  listGames,
  readGame,
  saveGame,
} from '@main/storage/score-book';
import { summarise } from '@shared/library/summary';
import type { BotLevel } from '@shared/games/bots';
import type { GameRecord } from '@shared/games/game-record';
import { refuse } from '@shared/outcome';
import { recordOf } from '../../support/records';
import { testDatabase } from '../../support/database';
import { valueOf, whyOf } from '../../support/outcomes';

const day = (number: number) => new Date(Date.UTC(2030, 0, number)).toISOString();
const GAMES = [
  recordOf({ id: 'a', finishedAt: day(1), scores: { Zoë: [0, 3], Ben: [4, 2] } }),
  recordOf({ id: 'c', finishedAt: day(2), scores: { Zoë: [5, 5], Cy: [0, 1] } }),
  recordOf({ id: 'b', finishedAt: day(3), scores: { ZOË: [20], Ben: [20] }, game: 'spellitony' }),
];

describe('the score book', () => {
  let database: Database;
  beforeEach(() => {
    database = testDatabase();
    for (const game of GAMES) valueOf(saveGame(database, game));
  });

  function listed(search = '', limit = 10) {
    const { games, ...page } = findGames(database, { search, limit });
    return { ids: games.map(({ id }) => id).join(''), ...page };
  }

  test('lists games newest first, finds them by name, and gives each back whole', () => {
    expect(listed()).toEqual({ ids: 'bca', matching: 3, total: 3, problems: [] });
    expect(listed('', 2)).toMatchObject({ ids: 'bc', matching: 3 });
    expect(listed(' zoe  BEN ')).toMatchObject({ ids: 'ba', matching: 2, total: 3 });
    expect(listed('spellit')).toMatchObject({ ids: 'b' });
    expect(valueOf(readGame(database, 'c'))).toEqual(GAMES[1]);
  });

  test('takes what is typed in the search box as plain text', () => {
    expect(listed('kitchen cy')).toMatchObject({ ids: 'c' });
    for (const search of ['%', '_', "'", '"']) expect(listed(search).ids).toBe('');
  });

  test('follows a game that is corrected, added or deleted', () => {
    saveGame(database, recordOf({ id: 'a', finishedAt: day(1), scores: { Zoë: [77], Dot: [1] } }));
    saveGame(database, recordOf({ id: 'd', finishedAt: day(4) }));
    deleteGame(database, 'c');
    expect(listed()).toMatchObject({ ids: 'dba' });
    expect(listed('ben')).toMatchObject({ ids: 'db' });
    expect(listGames(database).at(-1)?.players[0]).toMatchObject({ total: 77, won: false });
  });

  test('does not take back a deleted game when its table corrects it', () => {
    valueOf(deleteGame(database, 'c'));
    valueOf(saveGame(database, { ...GAMES[1]!, endedEarly: true }));
    expect(listed()).toMatchObject({ ids: 'ba' });
    expect(whyOf(readGame(database, 'c')).code).toBe('storage.recordGone');
    valueOf(deleteAllGames(database));
    valueOf(saveGame(database, GAMES[0]!));
    expect(listed()).toMatchObject({ total: 0 });
  });

  test('leaves a newer version’s game alone, even when all are deleted', () => {
    database.run("UPDATE matches SET game = 'newer' WHERE id = 'c'");
    expect(listed()).toMatchObject({ ids: 'ba', total: 2 });
    valueOf(deleteAllGames(database));
    expect(database.all('SELECT id FROM matches')).toEqual([{ id: 'c' }]);
  });

  test('saves a game with the change that finished it, or not at all', () => {
    database.write(() => {
      valueOf(saveGame(database, recordOf({ id: 'd' })));
      return refuse('storage.recordGone');
    });
    expect(listed()).toMatchObject({ ids: 'bca' });
  });

  const { sheet, turns } = recordOf();
  test.each(
    Object.entries<unknown>({
      'is not a record': null,
      'has an id that leads elsewhere': recordOf({ id: '../settings' }),
      'has no players': recordOf({ players: [] }),
      'has a winner who is not seated': recordOf({ sheet: { ...sheet, leaders: [4] } }),
      'has a turn of nobody’s': recordOf({ turns: [{ ...turns[0]!, seat: -1 }] }),
      'is endless': recordOf({ turns: [{ ...turns[0]!, board: 'a'.repeat(5_000_000) }] }),
    }),
  )('refuses a record from another host that %s', (_, record) => {
    expect(saveGame(database, record as GameRecord).ok).toBe(false);
    expect(listed().total).toBe(3);
  });
});

describe('each player’s results', () => {
  const statsOf = (records: GameRecord[]) =>
    statsByPlayer(records.map(summarise).reverse(), new Roll([]));

  test('count games, wins and shared wins, with an average and form for each game', () => {
    const [zoe, ...others] = statsOf(GAMES);
    expect(others.map(({ name, games, wins }) => [name, games, wins])).toEqual([
      ['Ben', 2, 1],
      ['Cy', 1, 1],
    ]);
    expect(zoe).toMatchObject({ name: 'ZOË', games: 3, wins: 2 });
    expect(zoe?.byGame).toMatchObject([
      {
        game: 'wordspiel',
        games: 2,
        wins: 1,
        average: 6.5,
        bestWords: [
          { word: 'alien', worth: 4 },
          { word: 'quiz', worth: 3 },
        ],
        form: [
          { finishedAt: day(1), total: 3, won: true },
          { finishedAt: day(2), total: 10, won: false },
        ],
      },
      { game: 'spellitony', games: 1, wins: 1, average: 20 },
    ]);
  });

  test('leave out refused words and games that were ended early', () => {
    const record = recordOf();
    record.turns[2]!.played!.refused = true;
    const [ada] = statsOf([record, recordOf({ endedEarly: true })]);
    expect(ada).toMatchObject({ games: 1, byGame: [{ bestWords: [{ word: 'quiz' }] }] });
  });

  test('count each bot level as one player, whatever its names, apart from people', () => {
    const against = (...bots: [string, BotLevel][]) =>
      recordOf({
        scores: { Ada: [2], second: [5], third: [1] },
        players: [{ name: 'Ada', bot: null }, ...bots.map(([name, bot]) => ({ name, bot }))],
      });
    const stats = statsOf([
      against(['Ada', 'hard'], ['Pip', 'easy']),
      against(['Dot', 'easy'], ['Rex', 'easy']),
    ]);
    expect(stats.map(({ name, games, wins }) => [name, games, wins])).toEqual([
      ['Ada', 2, 0],
      ['Easy bot', 2, 2],
      ['Hard bot', 1, 0],
    ]);
  });
});
