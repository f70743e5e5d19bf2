import type { z } from 'zod';
import type { Card, LetterTable } from '@shared/games/cards';
import type { ENGLISH } from './en';
import type { wordSpielMoveSchema } from './moves';
import type { RealWordSpielMove, RealWordSpielView } from './real-cards';

export interface WordSpielOptions {
  rounds: number | 'one-each';
  handSize: number;
  swaps: number;
  /** A player with no word who keeps the drawn card may turn another wild. */
  wildCards: boolean;
  /** Only in a game saved with it: a player with no word may trade a card as they draw. */
  trade: boolean;
  noRepeats: boolean;
  letterCounts: LetterTable;
}

export type WordSpielMove = z.infer<typeof wordSpielMoveSchema>;

export type WordSpielPhase =
  /** Cards are dealt; players arrange, swap and say that they are ready. */
  | 'ready'
  | 'turn'
  /** The turn's time ran out, and only keep-or-place is left. */
  | 'choosing'
  /** Somebody's last cards are down, and the word may yet be challenged. */
  | 'going-out'
  /** The round's scores are on show until all are ready for the next. */
  | 'scored'
  | 'over';

export interface WordSpielView {
  game: 'wordspiel';
  phase: WordSpielPhase;
  /** Counted from 1. */
  round: number;
  rounds: number;
  dealer: number;
  /** Whose turn it is; null between rounds. */
  active: number | null;
  /** Empty for a spectator. */
  hand: Card[];
  players: { cards: number; swapsLeft: number; faceDown: number; ready: boolean }[];
  line: Card[];
  /** The latest word still on the line: `line.slice(start, end)`, laid from `laidFrom` on. */
  lastWord: { seat: number; word: string; start: number; laidFrom: number; end: number } | null;
  pileCount: number;
  /** Who has voted to score the round as it is; null unless it has stalled. */
  stallVotes: number[] | null;
  /** Words that may not be played again; empty unless the house forbids repeats. */
  spentWords: string[];
}

export type WordSpielEvent =
  | { type: 'round-dealt'; round: number; dealer: number }
  | { type: 'line-begun'; letter: string }
  /** With `trade`, the card was traded on a turn with no word. */
  | { type: 'swapped'; seat: number; trade?: true }
  | { type: 'turned-wild'; seat: number }
  | { type: 'word-laid'; seat: number; word: string; overlap: number; listed: boolean }
  | { type: 'card-kept'; seat: number }
  | { type: 'card-placed'; seat: number; letter: string }
  | { type: 'draw-skipped'; seat: number }
  | { type: 'taken-back'; seat: number; word: string; cards: number; drew: boolean }
  | { type: 'reshuffled'; cards: number }
  | { type: 'stall-vote'; seat: number }
  /** `out` is null when a stalled round was scored as it stood. */
  | { type: 'round-scored'; round: number; out: number | null; points: number[] };

export interface WordSpielTypes {
  options: WordSpielOptions;
  move: WordSpielMove;
  view: WordSpielView;
  event: WordSpielEvent;
  realCards: { move: RealWordSpielMove; view: RealWordSpielView };
  english: typeof ENGLISH;
}
