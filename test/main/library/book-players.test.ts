import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Database } from '@main/storage/database';
import { bookCsv } from '@main/library/book-csv';
import { BookPlayers } from '@main/library/book-players';
import { findGames } from '@main/library/game-list';
import { changePeople, readPeople } from '@main/storage/people';
import { statsByPlayer } from '@main/library/player-stats';
import { Roll } from '@main/library/roll';
import { listGames, matchPlayers, readGame, saveGame } from '@main/storage/score-book';
import type { GameRecord } from '@shared/games/game-record';
import { succeed } from '@shared/outcome';
import type { Look } from '@shared/library/looks';
import { message } from '@shared/i18n';
import { cannotSave, valueOf, whyOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';
import { testDatabase } from '../../support/database';

const CAT: Look = { colour: 'coral', picture: 'cat' };
const DOG: Look = { colour: 'sky', picture: 'dog' };

let database: Database;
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
  valueOf(saveGame(database, record));
}

const stats = () => statsByPlayer(listGames(database), new Roll(readPeople(database)));
const tallies = () =>
  stats()
    .map((it) => `${it.name} ${it.wins}/${it.games}`)
    .sort();
const keyOf = (name: string) => stats().find((each) => each.name === name)!.key;

function listed(search = '') {
  const { games } = findGames(database, { search, limit: 10 });
  return games.map((game) => game.players.map(({ name }) => name).join(' v '));
}

const everything = () =>
  JSON.stringify([readPeople(database), listGames(database), matchPlayers(database)]);

beforeEach(() => {
  database = testDatabase();
  players = new BookPlayers(database);
  changePeople(database, () =>
    succeed([{ id: 'ours', name: 'Sam', formerNames: [], mergedIds: [], look: CAT }]),
  );
  save(1, { name: 'sam' }, { name: 'Gran' });
  save(2, { name: 'Gran' }, { name: 'Sammy' });
  save(3, { name: 'Sam', personId: 'ours', look: CAT }, { name: 'Gran' });
  save(4, { name: 'Sam', look: DOG }, { name: 'Kit', personId: 'k', look: DOG });
});

const AT_FIRST = ['Gran 1/3', 'Kit 0/1', 'Sam 3/3', 'Sammy 0/1'];

test('games with only names count for the person of that name', () => {
  expect(tallies()).toEqual(AT_FIRST);
  const looks = Object.fromEntries(stats().map(({ name, look }) => [name, look]));
  expect(looks).toEqual({ Sam: CAT, Kit: DOG, Gran: undefined, Sammy: undefined });
});

describe('another host’s Sam', () => {
  beforeEach(() => save(5, { name: 'Sam', personId: 'theirs' }, { name: 'Kit', personId: 'k' }));

  test('is ours only after a merge', () => {
    expect(tallies()).toEqual(expect.arrayContaining(['Sam (elsewhere) 1/1', 'Sam 3/3']));
    valueOf(players.merge(keyOf('Sam (elsewhere)'), keyOf('Sam')));
    save(6, { name: 'Sam', personId: 'theirs' }, { name: 'Kit', personId: 'k' });
    expect(tallies()).toEqual(['Gran 1/3', 'Kit 0/3', 'Sam 5/5', 'Sammy 0/1']);
  });

  test('stays when ours is deleted', () => {
    valueOf(players.delete(keyOf('Sam')));
    expect(tallies()).toContain('Sam 1/1');
  });

  test('is deleted without ours, though ours is known only by name', () => {
    save(6, { name: 'Gran', personId: 'their gran' }, { name: 'Kit', personId: 'k' });
    const theirGran = stats().find(({ name, games }) => name === 'Gran' && games === 1)!;
    for (const key of [keyOf('Sam (elsewhere)'), theirGran.key]) valueOf(players.delete(key));
    expect(tallies()).toEqual(['Gran 1/3', 'Kit 0/3', 'Sam 3/3', 'Sammy 0/1']);
  });
});

describe('renaming', () => {
  test('shows the new name on every game, which either name finds', () => {
    valueOf(players.rename(keyOf('Sam'), ' Samuel '));
    const key = valueOf(players.rename(keyOf('Gran'), 'Nana'));
    expect(key).toBe(keyOf('Nana'));
    expect(tallies()).toEqual(['Kit 0/1', 'Nana 1/3', 'Sammy 0/1', 'Samuel 3/3']);
    expect(listed('nana')).toEqual(['Samuel v Nana', 'Nana v Sammy', 'Samuel v Nana']);
    expect(listed('gran')).toHaveLength(3);
  });

  test.each([
    ['GRAN', message('book.nameTaken', { name: 'Gran' })],
    ['  ', message('book.nameNeeded')],
    ['\u3164', message('book.nameNeeded')],
    ['Gran\u2800', message('book.nameTaken', { name: 'Gran' })],
  ])('to “%s” is refused, and changes nothing', (name, why) => {
    const key = keyOf('Sammy');
    const before = everything();
    expect(whyOf(players.rename(key, name))).toEqual(why);
    expect(everything()).toBe(before);
  });
});

describe('merging', () => {
  test('counts the games of both for one, and later games under either name', () => {
    valueOf(players.merge(keyOf('Sammy'), keyOf('Sam')));
    save(5, { name: 'SAMMY' }, { name: 'Kit', personId: 'k' });
    expect(tallies()).toEqual(['Gran 1/3', 'Kit 0/2', 'Sam 4/5']);
    expect(readPeople(database)).toMatchObject([{ id: 'ours', formerNames: ['Sammy'], look: CAT }]);
  });

  test('is refused for two who played each other', () => {
    const merged = players.merge(keyOf('Gran'), keyOf('Sam'));
    expect(whyOf(merged).code).toBe('book.playedTogether');
    expect(tallies()).toEqual(AT_FIRST);
  });

  test('makes one person of two who were known only by name, as they last were', () => {
    save(5, { name: 'KIT', personId: 'k', look: DOG }, { name: 'Gran' });
    valueOf(players.merge(keyOf('Sammy'), keyOf('KIT')));
    expect(readPeople(database)[1]).toMatchObject({
      name: 'KIT',
      formerNames: ['Sammy'],
      look: DOG,
    });
  });
});

describe('deleting', () => {
  test('takes every name of theirs from the book, and leaves the games whole', () => {
    save(5, { name: 'Sam', personId: 'ours', bot: 'easy' }, { name: 'Rex', bot: 'hard' });
    const { sheet, turns } = valueOf(readGame(database, 'g3'));
    valueOf(players.merge(keyOf('Sammy'), keyOf('Sam')));
    valueOf(players.delete(keyOf('Sam')));

    expect(everything()).not.toMatch(/"sam(my)?"|"ours"/i);
    expect(tallies()).toEqual(['Easy bot 1/1', 'Gran 1/3', 'Hard bot 0/1', 'Kit 0/1']);
    expect(listed()).toContain('Gran v Former player');
    expect(valueOf(readGame(database, 'g3'))).toMatchObject({ sheet, turns });
  });

  test('reaches somebody who is known only by name', () => {
    const key = keyOf('Gran');
    valueOf(players.delete(key));
    expect(everything()).not.toMatch(/gran/i);
    expect(tallies()).toEqual(['Kit 0/1', 'Sam 3/3', 'Sammy 0/1']);
    expect(whyOf(players.delete(key)).code).toBe('book.playerGone');
  });

  test('is not undone by a table that offers its game again', () => {
    valueOf(players.delete(keyOf('Sam')));
    save(1, { name: 'sam' }, { name: 'Gran' });
    save(5, { name: 'Sam', personId: 'ours' }, { name: 'Gran' });
    expect(everything()).not.toMatch(/"sam"|"ours"/i);
  });

  test('that the disk refuses says so, and changes nothing', () => {
    database.sqlite.exec('PRAGMA query_only = ON');
    expect(whyOf(players.delete(keyOf('Sam')))).toMatchObject(cannotSave('storage.readOnly'));
    expect(tallies()).toEqual(AT_FIRST);
  });
});

test('the export has a row for each player in each game, all of one width', async () => {
  save(5, { name: '=1+1' }, { name: 'Rex', bot: 'hard' });
  const scores = { Zoë: [7, 8, 9], Gran: [1, 2, 3] };
  const last = recordOf({ game: 'spellitony', finishedAt: '2031-01-01T12:00:00Z', scores });
  valueOf(saveGame(database, { ...last, endedEarly: true }));
  valueOf(players.rename(keyOf('Sam'), 'Samuel'));

  const csv = valueOf(await bookCsv(database));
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
