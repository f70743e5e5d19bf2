import { klona } from 'klona/json';
import type { z } from 'zod';
import type { TurnFacts } from '@shared/games/game-record';
import type { GameEvent, GameMove, GameOptions, GameView } from '@shared/games';
import type { Handicap } from '@shared/games/handicaps';
import type { LanguageId } from '@shared/languages';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { ScoreRow, ScoreSheet } from '@shared/games/score-sheet';
import type { SpellingView } from '@shared/languages/spelling';
import type { Verdict } from '@shared/languages/words';
import type { Dictionary, WordIndex } from '@main/lexicon/types';
import type { RandomState } from './random';

export interface GameTypes {
  options: GameOptions;
  move: GameMove;
  view: GameView;
  event: GameEvent;
}

/**
 * What a table asks of any game, dealt or played with real cards: pure functions over plain JSON.
 * None changes its arguments, reads a clock or draws on any randomness outside the state. Seats,
 * clocks and challenges are the table's work.
 */
export interface Referee<State = unknown, Options = GameOptions, Move = unknown> {
  moveSchema: z.ZodType<Move>;
  timeLimitMs(options: Options): number | null;
  setUp(setup: Setup<Options>): Step<State>;
  apply(state: State, seat: number, move: Move, context: Context): Outcome<Step<State>>;
  awaited(state: State): Awaited;
  /** What happens when an awaited seat's time ends. */
  timeOut(state: State, seat: number): Step<State>;
  /** Makes the present round the last. */
  windDown(state: State): Step<State>;
  result(state: State): Result | null;
  scores(state: State): { best: ScoreSheet['best']; rows: ScoreRow[] };
}

/** A game whose cards the host deals. */
export interface Game<State = unknown, Types extends GameTypes = GameTypes> extends Referee<
  State,
  Types['options'],
  Types['move']
> {
  /** Why these options make no game for so many seats, or null. */
  obstacle(
    options: Types['options'],
    seats: number,
    handicaps?: readonly Handicap[],
  ): Message | null;
  /** What the host does before the next turn, if anything. It is asked after every step. */
  prepareTurn?(state: State, dictionary: Dictionary): Step<State> | null;
  /** The word that can still be challenged. */
  openWord(state: State): OpenWord | null;
  /** Closes the open word: it stands, or is undone. */
  settleWord(state: State, stands: boolean): Step<State>;
  /** Roughly how much of the game has been played, from 0 to 1. A class's screens show it. */
  progress(state: State): number;

  /** What a seat sees; with null, what a spectator sees. */
  view(state: State, seat: number | null): Types['view'];
  /** What a seat has to make a word with, or null when it is not asked for one. */
  position(state: State, seat: number): Position | null;
  /** Every word of the index that can be played in a position, in no particular order. */
  plays(position: Position, options: Types['options'], words: WordIndex): Play[];
  /** The letters that a play leaves in a hand. Left out by a game in which the hand is refilled. */
  handAfter?(hand: string, play: Play): string;

  /** Left out by a game that cannot be played with Spelling words. */
  spelling?: SpellingRule<State>;
}

export interface SpellingRule<State> {
  /** Null while no hand is dealt, and in a game that was set up with no words. */
  task(state: State, seat: number): SpellingTask | null;
  /** Deals the seat its present word once more, later in the game. */
  bringBack(state: State, seat: number): Step<State>;
  /** Changes the seat's words for these, apart from the present round's. */
  replaceWords(state: State, seat: number, words: readonly string[]): Step<State>;
  /** Changes the seat's hand for one that holds another word, if the round and the pile allow. */
  dealAgain(state: State, seat: number): Step<State>;
}

/** The word that a seat has been dealt. Secret from everybody, that seat included. */
export interface SpellingTask {
  round: number;
  word: string;
  stage: Exclude<SpellingView['stage'], 'taken'>;
  /** The ids of the cards that spell it, while it is held. */
  cards: number[];
}

export interface Setup<Options> {
  options: Options;
  /** Left out for English. */
  language?: LanguageId;
  seats: number;
  /** By seat. An engine deals by them; their points are the table's work. */
  handicaps?: readonly Handicap[];
  /** With Spelling words: by seat, the words to deal, one for each round. */
  spellingWords?: readonly (readonly string[])[];
  /** The seats' words may be from different lists, and a short one would mark out the easy list. */
  hidesWordLengths?: boolean;
  /** Null leaves it to chance. A game with no dealer ignores it. */
  firstDealer: number | null;
  random: RandomState;
}

export interface Context {
  judge(word: string): Verdict;
  /** The seats that connected people are playing, for a game that takes votes. */
  people: readonly number[];
}

export interface Step<State> {
  state: State;
  /** Shown to everybody. */
  events: GameEvent[];
  /** The turn that this step completed. Secret until the game is over. */
  turn?: TurnRecord;
  /** A seat's try at its spelling word, right or wrong. */
  tried?: { seat: number; word: string };
}

export interface TurnRecord {
  seat: number;
  round: number;
  board: string;
  hands: string[];
  spent: readonly string[];
  played: Play | null;
  notes?: TurnFacts;
  /** Added by the table, which knows who is in the seat, and what its hint gave. */
  byBot?: boolean;
  hinted?: boolean;
}

export interface Awaited {
  /** Goes up whenever a move meant for the earlier position would be late. */
  turn: number;
  seats: number[];
  /** A fixed allowance in place of the seats' own clocks. */
  seconds?: number;
  /** Their time has ended, and they are still awaited. */
  isTimeUp?: boolean;
  /** No clock runs yet, as while real cards are dealt. */
  isUntimed?: boolean;
}

export interface OpenWord {
  /** Different for each word of a game. */
  id: number;
  seat: number;
  word: string;
  listed: boolean;
  /** The round or game ends if it stands. The game awaits nobody until it is settled. */
  ends: boolean;
}

export type Result = { kind: 'finished' } | { kind: 'abandoned'; why: Message };

export interface Position {
  board: string;
  hand: string;
  /** Words that may not be played again. */
  spent: readonly string[];
}

export interface Play {
  word: string;
  /** Cards shed, or points scored. */
  worth: number;
}

/** A step on a copy of the state, which the rules may change in place, at once or later. */
export function stepFrom<State>(state: State, change?: (step: Step<State>) => void): Step<State> {
  const step = { state: klona(state), events: [] };
  change?.(step);
  return step;
}
