import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bookCsv } from '@main/library/book-csv';
import { BookPlayers } from '@main/library/book-players';
import { GameList } from '@main/library/game-list';
import { changePeople, readPeople } from '@main/storage/people';
import { statsByPlayer } from '@main/library/player-stats';
import { Roll } from '@main/library/roll';
import { readGame, saveGame } from '@main/storage/score-book';
import type { GameRecord } from '@shared/games/game-record';
import { succeed } from '@shared/outcome';
import type { Look } from '@shared/library/looks';
import { reasonOf, valueOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';
import { tempFolder } from '../../support/temp-folder';

const CAT: Look = { colour: 'coral', picture: 'cat' };
const DOG: Look = { colour: 'sky', picture: 'dog' };

let dataDir: string;
let gameList: GameList;
let players: BookPlayers;

/** The first seat wins. */
function save(
  day: number,
  ...seats: (Partial<GameRecord['players'][number]> & { name: string })[]
) {
  const record = recordOf({
    id: `g${day}`,
    finishedAt: new Date(2030, 0, day, 19, 30).toISOString(),
    players: seats.map((seat) => ({ bot: null, ...seat })),
  });
  valueOf(saveGame(dataDir, record));
}

const stats = async () => statsByPlayer(await gameList.games(), new Roll(readPeople(dataDir)));
const tallies = async () => (await stats()).map((it) => `${it.name} ${it.wins}/${it.games}`).sort();
const keyOf = async (name: string) => (await stats()).find((each) => each.name === name)!.key;

async function listed(search = '') {
  const { games } = await gameList.find({ search, limit: 10 });
  return games.map((game) => game.players.map(({ name }) => name).join(' v '));
}

function everyFile() {
  const names = fs.readdirSync(dataDir, { recursive: true, withFileTypes: true });
  const files = names.filter((each) => each.isFile());
  return files.map((file) => fs.readFileSync(join(file.parentPath, file.name), 'utf8')).join('\n');
}

/** Lets so many files be replaced, and then has the disk fill up. */
function fillDiskAfter(files: number) {
  const rename = fs.renameSync;
  let left = files;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (left-- <= 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    rename(from, to);
  });
}

beforeEach(() => {
  dataDir = tempFolder();
  gameList = new GameList(dataDir);
  players = new BookPlayers(dataDir, gameList);
  changePeople(dataDir, () =>
    succeed([{ id: 'ours', name: 'Sam', formerNames: [], mergedIds: [], look: CAT }]),
  );
  save(1, { name: 'sam' }, { name: 'Gran' });
  save(2, { name: 'Gran' }, { name: 'Sammy' });
  save(3, { name: 'Sam', personId: 'ours', look: CAT }, { name: 'Gran' });
  save(
    4,
    { name: 'Sam', personId: 'theirs', look: DOG },
    { name: 'Kit', personId: 'k', look: DOG },
  );
});
afterEach(() => vi.restoreAllMocks());

const AT_FIRST = ['Gran 1/3', 'Kit 0/1', 'Sam 3/3', 'Sammy 0/1'];

test('games with only names, or with another host’s ids, count for the person of that name', async () => {
  expect(await tallies()).toEqual(AT_FIRST);
  const looks = Object.fromEntries((await stats()).map(({ name, look }) => [name, look]));
  expect(looks).toEqual({ Sam: CAT, Kit: DOG, Gran: undefined, Sammy: undefined });
});

test('a released score book is counted whole, and a player in it is renamed', async () => {
  fs.rmSync(dataDir, { recursive: true });
  fs.cpSync('test/fixtures/released/1/playing', dataDir, { recursive: true });
  const [first, ...others] = await stats();
  expect(first!.games).toBeGreaterThan(0);
  valueOf(await players.rename(first!.key, 'Somebody new'));
  expect(await stats()).toMatchObject([{ name: 'Somebody new', byGame: first!.byGame }, ...others]);
});

describe('renaming', () => {
  test('shows the new name on every game, which either name finds', async () => {
    valueOf(await players.rename(await keyOf('Sam'), ' Samuel '));
    const key = valueOf(await players.rename(await keyOf('Gran'), 'Nana'));
    expect(key).toBe(await keyOf('Nana'));
    expect(await tallies()).toEqual(['Kit 0/1', 'Nana 1/3', 'Sammy 0/1', 'Samuel 3/3']);
    expect(await listed('nana')).toEqual(['Samuel v Nana', 'Nana v Sammy', 'Samuel v Nana']);
    expect(await listed('gran')).toHaveLength(3);
  });

  test.each([
    ['GRAN', /belongs to Gran.*Merge/],
    ['  ', /Type a name/],
  ])('to “%s” is refused, and changes nothing', async (name, reason) => {
    const key = await keyOf('Sammy');
    const before = everyFile();
    expect(reasonOf(await players.rename(key, name))).toMatch(reason);
    expect(everyFile()).toBe(before);
  });
});

describe('merging', () => {
  test('counts the games of both for one, and later games under either name', async () => {
    valueOf(await players.merge(await keyOf('Sammy'), await keyOf('Sam')));
    save(5, { name: 'SAMMY' }, { name: 'Kit' });
    expect(await tallies()).toEqual(['Gran 1/3', 'Kit 0/2', 'Sam 4/5']);
    expect(readPeople(dataDir)).toMatchObject([{ id: 'ours', spellings: ['Sammy'], look: CAT }]);
  });

  test('is refused for two who played each other', async () => {
    const merged = await players.merge(await keyOf('Gran'), await keyOf('Sam'));
    expect(reasonOf(merged)).toMatch(/same game/);
    expect(await tallies()).toEqual(AT_FIRST);
  });

  test.each([0, 1, 2])('changes no result if the disk fills after %i writes', async (files) => {
    const keys = [await keyOf('Sammy'), await keyOf('Kit')] as const;
    fillDiskAfter(files);
    expect(reasonOf(await players.merge(...keys))).toMatch(/disk is full/);
    expect(await tallies()).toEqual(AT_FIRST);
  });
});

describe('deleting', () => {
  const OTHERS = ['Gran 1/3', 'Kit 0/1'];

  test('takes every name of theirs from the disk, and leaves the games whole', async () => {
    save(5, { name: 'Sam', personId: 'ours', bot: 'easy' }, { name: 'Rex', bot: 'hard' });
    const { sheet, turns } = valueOf(readGame(dataDir, 'g3'));
    valueOf(await players.merge(await keyOf('Sammy'), await keyOf('Sam')));
    valueOf(await players.delete(await keyOf('Sam')));

    expect(everyFile()).not.toMatch(/"sam(my)?"|"ours"/i);
    expect(await tallies()).toEqual(['Easy bot 1/1', 'Gran 1/3', 'Hard bot 0/1', 'Kit 0/1']);
    expect(await listed()).toContain('Gran v Former player');
    expect(valueOf(readGame(dataDir, 'g3'))).toMatchObject({ sheet, turns });
  });

  test('that stops midway loses no game, and can be finished', async () => {
    const key = await keyOf('Sam');
    fillDiskAfter(1);
    expect(reasonOf(await players.delete(key))).toMatch(/Sam is still in some games.*disk is full/);
    vi.restoreAllMocks();
    expect(await tallies()).toEqual([...OTHERS, 'Sam 2/2', 'Sammy 0/1']);
    valueOf(await players.delete(key));
    expect(await tallies()).toEqual([...OTHERS, 'Sammy 0/1']);
    expect(await listed()).toHaveLength(4);
    expect(reasonOf(await players.delete(key))).toMatch(/no longer/);
  });
});

test('the export has a row for each player in each game, all of one width', async () => {
  save(5, { name: '=1+1' }, { name: 'Rex', bot: 'hard' });
  const scores = { Zoë: [7, 8, 9], Gran: [1, 2, 3] };
  const last = recordOf({ game: 'spellitony', finishedAt: '2031-01-01T12:00:00Z', scores });
  valueOf(saveGame(dataDir, { ...last, endedEarly: true }));
  valueOf(await players.rename(await keyOf('Sam'), 'Samuel'));

  const csv = valueOf(await bookCsv(dataDir, await gameList.games()));
  const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
  expect(rows).toHaveLength(12);
  expect(rows[0]).toEqual({
    'Game number': '1',
    Finished: '2030-01-01 19:30',
    Game: 'WordSpiel',
    Table: 'Kitchen table',
    Player: 'Samuel',
    'Bot level': '',
    Result: 'Won',
    Total: '3',
    'Total without handicap': '3',
    Corrections: '0',
    'Best word': 'alien',
    'Round or turn 1': '0',
    'Round or turn 2': '3',
    'Round or turn 3': '',
  });
  expect(rows.slice(8, 11)).toMatchObject([
    { Player: "'=1+1" },
    { Player: 'Hard bot', 'Bot level': 'Hard', Result: 'Lost' },
    { Player: 'Zoë', Result: 'Ended early', 'Round or turn 3': '9' },
  ]);
});
