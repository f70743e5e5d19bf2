import { GAMES } from '@shared/games';
import { peopleIn } from '@shared/games/teams';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import { summarise } from '@shared/library/summary';
import { foldWord } from '@shared/text';
import type { Database } from './database';

/** Writes a record, whose JSON is `text`, and all that is worked out from it. */
export function replaceMatch(database: Database, record: GameRecord, text: string): void {
  const summary = summarise(record);
  const { id, finishedAt, game, tableName } = summary;
  // Its players and accuracies go with it.
  database.run('DELETE FROM matches WHERE id = ?', id);
  database.run(
    'INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)',
    id,
    finishedAt,
    game,
    languageOf(record.rules).id,
    foldWord(`${GAMES[game].title} ${tableName}`),
    JSON.stringify(summary),
    text,
  );
  for (const { name, bot, personId = null } of record.players.flatMap(peopleIn)) {
    database.run('INSERT INTO match_players VALUES (?, ?, ?, ?)', id, name, bot, personId);
  }
}
