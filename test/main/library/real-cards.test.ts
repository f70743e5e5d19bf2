import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { bookCsv } from '@main/library/book-csv';
import { statsByPlayer } from '@main/library/player-stats';
import { appearancesOf } from '@main/library/progress';
import { Roll } from '@main/library/roll';
import { listGames, readGame, saveGame } from '@main/storage/score-book';
import { awardsEarnedBy } from '@shared/games/awards';
import { sheetCsv } from '@shared/games/sheet-csv';
import { testDatabase } from '../../support/database';
import { valueOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';

function withRealCards(options: Parameters<typeof recordOf>[0] = {}) {
  const record = recordOf({ id: 'real', turnCount: 0, ...options });
  record.rules.realCards = true;
  return record;
}

test('a game with real cards is marked, counts as a win, and is kept from the coach', async () => {
  const database = testDatabase();
  valueOf(saveGame(database, recordOf({ id: 'dealt' })));
  valueOf(saveGame(database, withRealCards({ finishedAt: '2031-01-01T12:00:00.000Z' })));
  const [games, roll] = [listGames(database), new Roll([])];

  expect(games.map(({ realCards }) => realCards)).toEqual([true, undefined]);
  expect(statsByPlayer(games, roll)[0]).toMatchObject({ name: 'Ada', games: 2, wins: 2 });
  expect(appearancesOf('name ada', games, roll).map(({ game }) => game.id)).toEqual(['dealt']);

  const rows = parse<{ Game: string }>(valueOf(await bookCsv(database)), {
    bom: true,
    columns: true,
  });
  expect(new Set(rows.map(({ Game }) => Game))).toEqual(
    new Set(['WordSpiel', 'WordSpiel, real cards']),
  );
  expect(sheetCsv(valueOf(readGame(database, 'real')))).toContain('Played with real cards');
});

test('no word is called the best or the longest once a score was typed without its word', () => {
  const record = withRealCards({ game: 'spellitony', scores: { Ada: [18, 9], Ben: [17, 30] } });
  for (const row of record.sheet.rows) row.first = 0;
  record.sheet.rows[1]!.cells[1] = { points: 30 };
  expect(awardsEarnedBy(record, 0).map(({ kind }) => kind)).toEqual(['starWord']);
});
