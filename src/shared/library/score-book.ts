import type { BotLevel } from '@shared/games/bots';
import type { RecordedSeat } from '@shared/games/game-record';
import type { GameId } from '@shared/games';
import type { InLanguage } from '@shared/languages';
import type { Look } from './looks';
import type { Message } from '@shared/i18n';

/** A word with the cards that it shed, or the points that it scored. */
export interface BestWord extends InLanguage {
  word: string;
  /** Its true spelling, where that differs. */
  spelling?: string;
  worth: number;
}

/** One seat's part in a finished game. */
export interface SeatSummary extends RecordedSeat {
  total: number;
  won: boolean;
  words: BestWord[];
}

/** A line of the score book. */
export interface GameSummary extends InLanguage {
  id: string;
  finishedAt: string;
  tableName: string;
  game: GameId;
  best: 'lowest' | 'highest';
  endedEarly: boolean;
  /** Somebody had a handicap of cards, swaps or points. */
  handicapped?: true;
  /** Only its scores were kept, so the coach knows nothing of it. */
  realCards?: true;
  players: SeatSummary[];
}

export interface GamesPage {
  /** Newest first. */
  games: GameSummary[];
  /** How many games match, on this page or not. */
  matching: number;
  /** How many games the book holds. */
  total: number;
  /** Why the book could not be read. */
  problems: Message[];
}

/** How one player has done at one of the games. Scores of different games cannot be compared. */
export interface GameStats {
  game: GameId;
  best: 'lowest' | 'highest';
  games: number;
  wins: number;
  average: number;
  bestWords: BestWord[];
  /** The latest games, oldest first. */
  form: { finishedAt: string; total: number; won: boolean }[];
}

/** Whom the score book counts: a person, or every bot of one level. */
export interface BookPlayer {
  /** Names the player to `rename-player`, `merge-players` and `delete-player`. */
  key: string;
  name: string;
  bot: BotLevel | null;
  look?: Look;
  /** The other names that are taken to mean this person. */
  formerNames: string[];
}

export interface PlayerStats extends BookPlayer {
  games: number;
  wins: number;
  byGame: GameStats[];
}
