import { whole } from '@shared/formats';
import { withPeople } from '@shared/games/teams';
import { GAME_IDS } from '@shared/games';
import type { GameRecord, RecordedPlayer } from '@shared/games/game-record';
import { LANGUAGE_IDS } from '@shared/languages';
import type { GameSummary } from '@shared/library/score-book';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Database } from './database';
import { deleteForGood, isDeleted } from './deletions';
import { RECORD } from './record-format';
import { replaceMatch } from './match-rows';
import { currentRules } from './current-rules';

/** A player, as a match's record names them. */
export type MatchPlayer = RecordedPlayer;

/** A match fits if it has one of the players, or the keyword in its game's or its table's name. */
export interface MatchFilter {
  players: readonly MatchPlayer[];
  keyword?: string;
}

/** Room for some twenty thousand turns. */
const MAX_RECORD_LENGTH = 4 * 2 ** 20;

/** A finished game of any version, from a file or from another host. */
export const GAME_RECORD = RECORD.into<GameRecord>((stored) => {
  const rules = currentRules(stored.rules);
  if (rules.is !== 'whole') return rules;
  // A heading's code may not be one of ours, which `say` allows for.
  const record = { format: RECORD.newest, ...stored, rules: rules.value } as GameRecord;
  return fitsTogether(record) ? whole(record) : { is: 'damaged' };
});

function fitsTogether({ players, sheet, turns }: GameRecord): boolean {
  const seated = [...turns, ...sheet.corrections, ...sheet.votedWords].flatMap(
    ({ seat }) => seat ?? [],
  );
  return (
    players.length > 0 &&
    sheet.totals.length === players.length &&
    [...seated, ...sheet.leaders].every((seat) => seat >= 0 && seat < players.length)
  );
}

/**
 * Keeps a finished game, in place of any earlier record with its id. A table that is still open may
 * offer it again, so a deleted game stays deleted, and a deleted player stays unnamed.
 */
export function saveGame(database: Database, offered: GameRecord): Outcome {
  const checked = GAME_RECORD.read(offered);
  if (checked.is === 'newer') return refuse('storage.recordNewer');
  if (checked.is === 'damaged') return refuse('storage.recordSenseless');
  const { id } = checked.value;

  return database.write(() => {
    if (isDeleted(database, { kind: 'match', id })) return succeed(undefined);
    const earlier = recordText(database, id);
    const seated = earlier ? (JSON.parse(earlier) as GameRecord).players : [];
    const players = checked.value.players.map((offeredSeat, seat) =>
      withPeople(offeredSeat, (player, place) => {
        const isGone = isDeleted(database, { kind: 'person', id: player.personId ?? '' });
        const before =
          seated[seat]?.team && offeredSeat.team ? seated[seat].team[place] : seated[seat];
        return isGone || before?.name === '' ? { name: '', bot: player.bot } : player;
      }),
    );
    const record = { ...checked.value, players };
    const text = JSON.stringify(record);
    if (text.length > MAX_RECORD_LENGTH) return refuse('storage.recordTooLong');
    if (text !== earlier) replaceMatch(database, record, text);
    return succeed(undefined);
  });
}

function recordText(database: Database, id: string): string | undefined {
  return database.get<{ record: string }>('SELECT record FROM matches WHERE id = ?', id)?.record;
}

export function readGame(database: Database, id: string): Outcome<GameRecord> {
  return database.read(() => {
    const text = recordText(database, id);
    const stored = text === undefined ? undefined : GAME_RECORD.read(JSON.parse(text));
    if (stored?.is === 'newer') return refuse('storage.recordNewer');
    return stored?.is === 'whole' ? succeed(stored.value) : refuse('storage.recordGone');
  });
}

/** Takes out a game that has been reopened. Unlike a deleted one, it can be saved again. */
export function withdrawGame(database: Database, id: string): void {
  database.run('DELETE FROM matches WHERE id = ?', id);
}

export function deleteGame(database: Database, id: string): Outcome {
  return deleteForGood(database, [{ kind: 'match', id }]);
}

/** Deletes what the book lists. */
export function deleteAllGames(database: Database): Outcome {
  const ids = database.read(() => succeed(savedGameIds(database)));
  if (!ids.ok) return ids;
  return deleteForGood(
    database,
    ids.value.map((id) => ({ kind: 'match', id })),
  );
}

/** Newest first. */
export function savedGameIds(database: Database): string[] {
  return select<{ id: string }>(database, 'id', []).map(({ id }) => id);
}

/** Those that fit every filter, newest first, under the names that they were played with. */
export function listGames(
  database: Database,
  filters: readonly MatchFilter[] = [],
  limit?: number,
): GameSummary[] {
  const rows = select<{ summary: string }>(database, 'summary', filters, limit);
  return rows.map(({ summary }) => JSON.parse(summary) as GameSummary);
}

export function countGames(database: Database, filters: readonly MatchFilter[] = []): number {
  return select<{ count: number }>(database, 'count(*) AS count', filters)[0]?.count ?? 0;
}

/** Each once, however many matches they played. */
export function matchPlayers(database: Database): MatchPlayer[] {
  const rows = database.all<Pick<MatchPlayer, 'name' | 'bot'> & { person_id: string | null }>(
    'SELECT DISTINCT name, bot, person_id FROM match_players',
  );
  return rows.map(({ name, bot, person_id }) => ({ name, bot, personId: person_id ?? undefined }));
}

/** Leaves out a match of a game or a language that only a newer Wordtable has. */
const IS_KNOWN = `game IN (SELECT value FROM json_each(?))
  AND language IN (SELECT value FROM json_each(?))`;

const FITS_FILTER = `(instr(keywords, ?) OR id IN (
  SELECT match_id FROM json_each(?) CROSS JOIN match_players
  ON name = value ->> 'name' AND bot IS value ->> 'bot' AND person_id IS value ->> 'personId'))`;

function select<Row>(
  database: Database,
  columns: string,
  filters: readonly MatchFilter[],
  limit = -1,
): Row[] {
  const conditions = [IS_KNOWN, ...filters.map(() => FITS_FILTER)];
  return database.all<Row>(
    `SELECT ${columns} FROM matches INDEXED BY matches_by_date WHERE ${conditions.join(' AND ')}
     ORDER BY finished_at DESC, id DESC LIMIT ?`,
    JSON.stringify(GAME_IDS),
    JSON.stringify(LANGUAGE_IDS),
    ...filters.flatMap(({ keyword = null, players }) => [keyword, JSON.stringify(players)]),
    limit,
  );
}
