import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { GameList } from '@main/library/game-list';
import { statsByPlayer } from '@main/library/player-stats';
import { Roll } from '@main/library/roll';
import { deleteGame, gamePath, readGame, saveGame } from '@main/storage/score-book';
import { summarise } from '@shared/library/summary';
import type { BotLevel } from '@shared/games/bots';
import type { GameRecord } from '@shared/games/game-record';
import { recordOf } from '../../support/records';
import { tempFolder } from '../../support/temp-folder';
import { reasonOf, valueOf } from '../../support/outcomes';
import { inEnglish, setAsideFiles } from './helpers';

const day = (number: number) => new Date(Date.UTC(2030, 0, number)).toISOString();
const GAMES = [
  recordOf({ id: 'a', finishedAt: day(1), scores: { Zoë: [0, 3], Ben: [4, 2] } }),
  recordOf({ id: 'c', finishedAt: day(2), scores: { Zoë: [5, 5], Cy: [0, 1] } }),
  recordOf({ id: 'b', finishedAt: day(3), scores: { ZOË: [20], Ben: [20] }, game: 'spellitony' }),
];

describe('the score book', () => {
  let dataDir: string;
  let index: string;
  beforeEach(() => {
    dataDir = tempFolder();
    index = join(dataDir, 'score-book', 'index-2');
    for (const game of GAMES) valueOf(saveGame(dataDir, game));
  });
  afterEach(() => vi.restoreAllMocks());

  async function listed(search = '', limit = 10, gameList = new GameList(dataDir)) {
    const { games, ...page } = inEnglish(await gameList.find({ search, limit }));
    return { ids: games.map(({ id }) => id).join(''), ...page };
  }

  test('lists games newest first, finds them by name, and gives each back whole', async () => {
    expect(await listed()).toEqual({ ids: 'bca', matching: 3, total: 3, problems: [] });
    expect(await listed('', 2)).toMatchObject({ ids: 'bc', matching: 3 });
    expect(await listed(' zoe  BEN ')).toMatchObject({ ids: 'ba', matching: 2, total: 3 });
    expect(await listed('spellit')).toMatchObject({ ids: 'b' });
    expect(valueOf(readGame(dataDir, 'c'))).toEqual(GAMES[1]);
  });

  test('is listed from its index, without opening any game', async () => {
    const reads = vi.spyOn(fs, 'readFileSync');
    expect(await listed()).toMatchObject({ ids: 'bca' });
    expect(reads.mock.calls.map(([path]) => path)).toEqual([index, join(dataDir, 'people.json')]);
  });

  test('needs no index, and is not misled by a spoilt one', async () => {
    fs.writeFileSync(index, fs.readFileSync(index, 'utf8').replaceAll('Ben', 'Bob'));
    expect(await listed('Ben')).toMatchObject({ ids: 'ba', problems: [] });
    fs.rmSync(index);
    expect(await listed()).toMatchObject({ ids: 'bca', problems: [] });
  });

  test('follows a game that is corrected, added or deleted while it is open', async () => {
    const gameList = new GameList(dataDir);
    await gameList.games();
    saveGame(dataDir, recordOf({ id: 'a', finishedAt: day(1), scores: { Zoë: [77], Ben: [1] } }));
    saveGame(dataDir, recordOf({ id: 'd', finishedAt: day(4) }));
    deleteGame(dataDir, 'c');
    expect(await listed('', 10, gameList)).toMatchObject({ ids: 'dba' });
    expect((await gameList.games()).at(-1)?.players[0]).toMatchObject({ total: 77, won: false });
    expect(fs.readFileSync(index, 'utf8')).not.toContain('"Cy"');
  });

  test('does not take back a deleted game when its table corrects it, and keeps none of it', async () => {
    valueOf(deleteGame(dataDir, 'c'));
    valueOf(saveGame(dataDir, { ...GAMES[1]!, endedEarly: true }));
    expect(await listed('', 10)).toMatchObject({ ids: 'ba' });
    expect(fs.readFileSync(join(dataDir, 'score-book', 'game-c.deleted'), 'utf8')).toBe('');
  });

  test('sets a damaged game aside, says so once, and shows the others', async () => {
    fs.writeFileSync(gamePath(dataDir, 'c'), '{"format":1,"id":"c"');
    const gameList = new GameList(dataDir);
    const [, page] = await Promise.all([gameList.games(), listed('', 10, gameList)]);
    expect(page).toMatchObject({ ids: 'ba', problems: [expect.stringContaining('was damaged')] });
    expect(setAsideFiles(dataDir).map(String)).toEqual(['{"format":1,"id":"c"']);
    expect(await listed('', 10, gameList)).toMatchObject({ problems: [] });
  });

  test('leaves a newer version’s game alone, even when all are deleted', async () => {
    fs.writeFileSync(gamePath(dataDir, 'c'), '{"format":3}');
    expect(await listed()).toMatchObject({
      ids: 'ba',
      problems: [expect.stringContaining('newer')],
    });
    expect(reasonOf(saveGame(dataDir, GAMES[1]!))).toMatch(/newer/);
    valueOf(await new GameList(dataDir).deleteAll());
    expect(await listed()).toMatchObject({ total: 0 });
    expect(fs.readFileSync(index, 'utf8')).toBe('');
    expect(fs.readFileSync(gamePath(dataDir, 'c'), 'utf8')).toBe('{"format":3}');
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
  )('refuses a record from another host that %s', async (_, record) => {
    expect(saveGame(dataDir, record as GameRecord).ok).toBe(false);
    expect(fs.readdirSync(dataDir, { recursive: true })).toHaveLength(5);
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
