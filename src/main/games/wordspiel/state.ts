import type { Card } from '@shared/cards';
import type { WordSpielOptions, WordSpielPhase } from '@shared/games/wordspiel/types';
import { itemAt } from '@shared/lists';
import type { Step } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';

export interface Player {
  hand: Card[];
  /** Swapped cards, until a reshuffle takes them. */
  faceDown: Card[];
  swapsLeft: number;
  ready: boolean;
}

/** A word's surviving letters are `line.slice(start, end)`; its player laid those from `laidFrom`. */
export interface LaidWord {
  seat: number;
  word: string;
  start: number;
  laidFrom: number;
  end: number;
}

export interface WordSpielState {
  options: WordSpielOptions;
  random: RandomState;
  phase: WordSpielPhase;
  turn: number;
  /** Counted from 1. */
  round: number;
  rounds: number;
  firstDealer: number;
  active: number | null;
  players: Player[];
  /** The top card is the last. */
  pile: Card[];
  line: Card[];
  /** The latest words with a letter still on the line, oldest first. */
  words: LaidWord[];
  /** Set while the last of `words` can be challenged. */
  open: { id: number; listed: boolean } | null;
  /** Turns since a word last stood. */
  wordlessTurns: number;
  stallVotes: number[];
  /** Kept only where the house forbids repeats. */
  spentWords: string[];
  /** Each scored round's points, by seat. */
  points: number[][];
}

export type WordSpielStep = Step<WordSpielState>;

export function playerAt(state: WordSpielState, seat: number): Player {
  return itemAt(state.players, seat);
}

export function leftOf(state: WordSpielState, seat: number): number {
  return (seat + 1) % state.players.length;
}

export function dealerOf(state: WordSpielState, round: number): number {
  return (state.firstDealer + round - 1) % state.players.length;
}

/** Moves play on, which makes any move meant for the earlier position late. */
export function enterPhase(
  state: WordSpielState,
  phase: WordSpielPhase,
  active: number | null = null,
): void {
  state.phase = phase;
  state.active = active;
  state.turn++;
}

export function isInPlay({ phase }: WordSpielState): boolean {
  return phase === 'turn' || phase === 'choosing';
}
