import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import type { GameSummary } from '@shared/library/score-book';
import { itemAt } from '@shared/lists';
import type { LevelRecord, Nudge, Progress } from '@shared/library/progress';
import { GAME_IDS } from '@shared/games';
import type { Roll } from './roll';

/** A game, and where one player sat in it. */
export interface Appearance {
  game: GameSummary;
  seat: number;
}

/** A game between one player and one bot. */
interface Duel {
  game: GameSummary;
  level: BotLevel;
  result: 'won' | 'drawn' | 'lost';
}

/** An even match gives five wins in five games only once in 32. */
const RUN_FOR_NUDGE = 5;
/** Older games say little about how a child plays today. */
const RECENT_MS = 90 * 24 * 60 * 60 * 1000;

/** The games that show a player's own play to the end, in order: no team's, and none with real cards. */
export function appearancesOf(
  key: string,
  games: readonly GameSummary[],
  roll: Roll,
): Appearance[] {
  return games.flatMap((game) => {
    const seat = game.players.findIndex(
      (each) => !each.bot && !each.team && roll.playerIn(each)?.key === key,
    );
    return seat < 0 || game.endedEarly || game.realCards ? [] : { game, seat };
  });
}

/** Takes games newest first. */
export function progressOf(
  key: string,
  games: readonly GameSummary[],
  roll: Roll,
  now: number,
): Progress {
  const appearances = appearancesOf(key, games, roll);
  const byGame: Progress['byGame'] = {};
  for (const id of GAME_IDS) {
    const own = appearances.filter(({ game }) => game.game === id);
    if (own.length === 0) continue;
    const duels = own.flatMap((appearance) => duelIn(appearance) ?? []);
    const levels = duels.length > 0 ? BOT_LEVELS.map((level) => recordAt(level, duels)) : [];
    byGame[id] = { levels, nudge: nudgeAfter(duels, now) };
  }
  return { key, byGame };
}

function duelIn({ game, seat }: Appearance): Duel | null {
  if (game.players.length !== 2) return null;
  const [player, other] = [itemAt(game.players, seat), itemAt(game.players, 1 - seat)];
  // A bot that finished a person's game did not play all of it.
  if (!other.bot || other.personId) return null;
  const result = player.won === other.won ? 'drawn' : player.won ? 'won' : 'lost';
  return { game, level: other.bot, result };
}

function recordAt(level: BotLevel, duels: readonly Duel[]): LevelRecord {
  const record: LevelRecord = { level, won: 0, drawn: 0, lost: 0, handicapped: 0 };
  for (const duel of duels) {
    if (duel.level === level) record[duel.game.handicapped ? 'handicapped' : duel.result]++;
  }
  return record;
}

/** A game at another level ends a run, so nobody is sent straight back to where they came from. */
function nudgeAfter(duels: readonly Duel[], now: number): Nudge | null {
  const telling = duels.filter(
    ({ game }) => !game.handicapped && now - Date.parse(game.finishedAt) <= RECENT_MS,
  );
  const [latest] = telling;
  if (!latest || latest.result === 'drawn') return null;
  const { level, result } = latest;
  const end = telling.findIndex((duel) => duel.level !== level || duel.result !== result);
  const games = end < 0 ? telling.length : end;
  const way = result === 'won' ? 'up' : 'down';
  const to = BOT_LEVELS[BOT_LEVELS.indexOf(level) + (way === 'up' ? 1 : -1)];
  return to && games >= RUN_FOR_NUDGE ? { from: level, to, way, games } : null;
}
