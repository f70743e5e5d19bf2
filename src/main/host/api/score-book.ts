import type { SCORE_BOOK_CALLS } from '@shared/api/score-book';
import type { GameSummary } from '@shared/library/score-book';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { t } from '@main/host-locale';
import { Accuracies } from '@main/library/accuracies';
import { bookCsv } from '@main/library/book-csv';
import { BookPlayers } from '@main/library/book-players';
import { findGames, playedBy } from '@main/library/game-list';
import { statsByPlayer } from '@main/library/player-stats';
import { progressOf, appearancesOf } from '@main/library/progress';
import { Roll } from '@main/library/roll';
import { readPeople } from '@main/storage/people';
import {
  deleteAllGames,
  deleteGame,
  GAME_RECORD,
  listGames,
  readGame,
  saveGame,
} from '@main/storage/score-book';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Downloads } from './files';
import type { ApiContext, Handlers } from './handlers';
import type { Coach } from './words';

export function scoreBookHandlers(
  { database, clock, peopleChanged }: ApiContext,
  coach: Coach,
  downloads: Downloads,
): Handlers<typeof SCORE_BOOK_CALLS> {
  const players = new BookPlayers(database);
  const roll = (): Roll => new Roll(readPeople(database));
  const gamesOf = (key: string): GameSummary[] =>
    listGames(database, [playedBy(database, key, roll())]);
  const accuracies = new Accuracies(database, manifest.version, async (record) =>
    (await coach(record)).seats.map(({ accuracy }) => accuracy),
  );

  function announced<Value>(outcome: Outcome<Value>): Outcome<Value> {
    if (outcome.ok) peopleChanged();
    return outcome;
  }

  return {
    'save-game': ({ record }) => saveGame(database, record),
    'find-games': (query) => succeed(findGames(database, query)),
    'read-game'({ matchId }) {
      const record = readGame(database, matchId);
      return record.ok ? succeed(roll().withNames(record.value)) : record;
    },
    async 'analyse-game'({ record: given }) {
      const record = GAME_RECORD.read(given);
      if (record.is !== 'whole') return refuse('storage.recordSenseless');
      return succeed(await coach(record.value));
    },
    'delete-game': ({ matchId }) => deleteGame(database, matchId),
    'delete-all-games': () => deleteAllGames(database),
    async 'export-games'() {
      const csv = await bookCsv(database);
      if (!csv.ok) return csv;
      return succeed(downloads.offer(`${t('book.fileName')}.csv`, Buffer.from(csv.value), 'host'));
    },
    'player-stats': () => succeed(statsByPlayer(listGames(database), roll())),
    'player-progress'({ who }) {
      const people = roll();
      const key =
        ('key' in who ? who.key : people.playerIn({ name: who.name, bot: null })?.key) ?? '';
      return succeed(progressOf(key, gamesOf(key), people, clock.timeOfDay()));
    },
    async 'accuracy-trend'({ key, game }) {
      const games = gamesOf(key).filter((each) => each.game === game);
      return succeed(await accuracies.trend(appearancesOf(key, games, roll())));
    },
    'rename-player': ({ key, name }) => announced(players.rename(key, name)),
    'merge-players': ({ key, intoKey }) => announced(players.merge(key, intoKey)),
    'delete-player': ({ key }) => announced(players.delete(key)),
  };
}
