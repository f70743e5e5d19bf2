import type { BotLevel } from './bots';
import type { HouseRules } from '.';
import type { Look } from '@shared/library/looks';
import type { ScoreSheet } from './score-sheet';
import type { Spellings } from '@shared/languages/words';

export const RECORD_FORMAT = 2;

/** A finished game: what the score book keeps and the review steps through. */
export interface GameRecord {
  format: number;
  id: string;
  finishedAt: string;
  tableName: string;
  rules: HouseRules;
  players: RecordedSeat[];
  /** The host stopped it before its end. */
  endedEarly: boolean;
  sheet: ScoreSheet;
  turns: ReviewTurn[];
  /** In a class: the seats whose hands and best words are here. The others' are withheld. */
  onlySeats?: number[];
  spellings?: Spellings;
}

export interface RecordedPlayer {
  name: string;
  bot: BotLevel | null;
  personId?: string;
  look?: Look;
}

export interface RecordedSeat extends RecordedPlayer {
  /** The two who shared it. The seat then has both their names, and no person of its own. */
  team?: RecordedPlayer[];
}

export interface ReviewTurn {
  seat: number;
  /** The row of the score sheet that the turn belongs to, from 1. */
  round: number;
  /** The cards to build on, and every seat's hand, as the turn began. */
  board: string;
  hands: string[];
  /** Null for a turn with no word. */
  played: PlayedWord | null;
  /** The biggest common word that was there. Released records chose it from everyday words. */
  best: { word: string; worth: number } | null;
  notes?: TurnFacts;
  /** A bot played it in a person's seat. */
  byStandIn?: boolean;
  /** The table's hint gave its word. Only the host and that seat are told. */
  hinted?: boolean;
}

/** What else a game's coach needs to know of a turn, as JSON. Only that game can read it. */
export type TurnFacts = Record<string, unknown>;

interface PlayedWord {
  word: string;
  /** Cards shed, or points scored. */
  worth: number;
  /** Lost to a challenge. */
  refused: boolean;
  /** Beyond everyday words, so perhaps new to the players, and fit for the review to teach. */
  uncommon: boolean;
}
