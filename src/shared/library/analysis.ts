import type { ReviewTurn } from '@shared/games/game-record';
import type { Message } from '@shared/i18n';
import type { Puzzle } from './puzzle';

/** What the coach makes of a finished game. Chances are of winning it, from 0 to 1. */
export interface Analysis {
  /**
   * Every seat's chance as each of the record's turns began, and last of all the result. Null for
   * a game that the coach has not been measured on.
   */
  chances: number[][] | null;
  seats: SeatAnalysis[];
  /** In the order of play. A forced move is no decision. */
  decisions: Decision[];
}

export interface SeatAnalysis {
  /** From 0 to 100. Null with too few decisions to tell. */
  accuracy: number | null;
  /** The change in this seat's chance that nobody's decisions explain, from −1 to 1. */
  luck: number | null;
  /** For each of this seat's turns, by its position: the biggest word that the coach weighed. */
  biggest: Record<number, ReviewTurn['best']>;
}

export type DecisionKind =
  | 'word'
  /** No word was played, though there was one. */
  | 'no-word'
  | 'swap'
  | 'unused-swap'
  | 'trade'
  /** Which card was turned wild. */
  | 'wild'
  | 'keep-or-place'
  | 'discard'
  | 'ending';

export interface Decision {
  seat: number;
  /** A position in the record's `turns`. A choice made between turns has the next one's. */
  turn: number;
  kind: DecisionKind;
  /** The cards that it was made with, if the turn began with others. */
  hand?: string;
  /** The chance given up. Where there are no `chances`, it only ranks the decisions. */
  cost: number;
  /** From 0 for the best choice to 1 for a blunder, however safe or lost the game was by then. */
  error: number;
  /** Null when nothing was clearly better. `word` is set if that was a word. */
  better: { advice: Message; word?: string; retry?: Puzzle } | null;
  praised: boolean;
  /** Spoken to the seat's player. */
  reason: Message;
}

/** A seat's decisions that had something clearly better, the costliest first. */
export function mistakesOf({ decisions }: Analysis, seat: number): Decision[] {
  return decisions
    .filter((decision) => decision.seat === seat && decision.better)
    .sort((a, b) => b.cost - a.cost || b.error - a.error);
}
