import type { BotLevel } from '@shared/games/bots';
import type { GameId } from '@shared/games';

/** A player's games against one bot of a level. Those with a handicap are only counted. */
export interface LevelRecord {
  level: BotLevel;
  won: number;
  drawn: number;
  lost: number;
  handicapped: number;
}

/** A run of games at one level was so one-sided that the next level may be more fun. */
export interface Nudge {
  from: BotLevel;
  to: BotLevel;
  way: 'up' | 'down';
  /** The length of the run. */
  games: number;
}

export interface GameProgress {
  /** Every level in order, or none if the player has met no bot one against one. */
  levels: LevelRecord[];
  nudge: Nudge | null;
}

export interface Progress {
  /** The score book's key for the player. */
  key: string;
  /** Only the games that the player has played to an end. */
  byGame: Partial<Record<GameId, GameProgress>>;
}

export interface AccuracyTrend {
  /** The latest games that the coach could judge, oldest first. Accuracy is from 0 to 100. */
  games: { finishedAt: string; accuracy: number }[];
  /** How many games are still to be judged. Asking again judges another. */
  waiting: number;
}

const PERSON = 'person ';

export const playerKeyOf = (personId: string): string => PERSON + personId;

/** Null for a bot, and for a player who is known only by name. */
export function personIdIn(playerKey: string): string | null {
  return playerKey.startsWith(PERSON) ? playerKey.slice(PERSON.length) : null;
}
