import { without } from '@main/engine/bot';
import { type Card, lettersOf, pickCards } from '@shared/games/cards';
import type {
  WordSpielOptions,
  WordSpielPhase,
  WordSpielView,
} from '@shared/games/wordspiel/types';
import type { Handicap } from '@shared/games/handicaps';
import { itemAt, range, sum } from '@shared/lists';
import { message } from '@shared/i18n';
import type { ScoreRow } from '@shared/games/score-sheet';
import { MAX_WORD_LENGTH } from '@shared/text';
import type { Play, Position, Step } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';
import type { WordIndex } from '@main/lexicon/types';

export const CIRCLES_TO_VOTE = 3;

export interface WordSpielPlayer {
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

/** `hand` is as it was before the swap. */
interface Swap {
  seat: number;
  hand: string;
  letter: string;
}

/** What the coach needs of a turn, beyond the cards. */
export interface WordSpielNotes {
  /** By seat. */
  swapsLeft: number[];
  /** Those made since the turn before. */
  swaps?: Swap[];
  /** Left out if the player made no choice. */
  draw?: 'keep' | 'place';
  /** The letter that was turned wild. */
  wild?: string;
  traded?: string;
  /** With Spelling words: the seats that had not laid theirs as the turn began. */
  toSpell?: number[];
}

export interface WordSpielState {
  options: WordSpielOptions;
  /** By seat, if any of them changes the deal. */
  handicaps?: Handicap[];
  /** With Spelling words, by seat: its words by round, and whether this round's is down. */
  spelling?: { words: string[]; laid: boolean; missed?: string[] }[];
  hidesWordLengths?: boolean;
  random: RandomState;
  phase: WordSpielPhase;
  turn: number;
  /** Counted from 1. */
  round: number;
  rounds: number;
  firstDealer: number;
  active: number | null;
  players: WordSpielPlayer[];
  /** The top card is the last. */
  pile: Card[];
  line: Card[];
  /** By id, what is printed on each card that has been wild in this round. */
  trueLetters?: Record<number, string>;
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
  /** Swaps that wait to be noted with the next turn. */
  swaps?: Swap[];
}

export type WordSpielStep = Step<WordSpielState>;

export function playerAt(state: WordSpielState, seat: number): WordSpielPlayer {
  return itemAt(state.players, seat);
}

export function leftOf(state: WordSpielState, seat: number): number {
  return (seat + 1) % state.players.length;
}

/** What the score sheet is made from, whether the cards are dealt or real. */
export interface Rounds extends Pick<WordSpielState, 'firstDealer' | 'rounds' | 'points'> {
  players: readonly unknown[];
}

export function dealerOf(state: Rounds, round: number): number {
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

export function wordlessCircles(state: WordSpielState): number {
  return Math.floor(state.wordlessTurns / state.players.length);
}

export function isStalled(state: WordSpielState): boolean {
  return isInPlay(state) && !state.open && wordlessCircles(state) >= CIRCLES_TO_VOTE;
}

/** A short supply of words goes round again. */
export function dealtWord({ spelling = [], round }: WordSpielState, seat: number): string {
  const { words } = itemAt(spelling, seat);
  return itemAt(words, (round - 1) % words.length);
}

/** By seat, the cards that others count on top of a hand, so that each unlaid word seems the longest. */
function paddingFor(state: WordSpielState, viewer: number | null): number[] {
  const { spelling, hidesWordLengths, phase } = state;
  if (!spelling || !hidesWordLengths || phase === 'scored' || phase === 'over') return [];
  const longest = Math.max(...spelling.map((_, seat) => dealtWord(state, seat).length));
  return spelling.map(({ laid }, seat) => {
    const word = dealtWord(state, seat);
    const isHeld = !laid && !pickCards(word, playerAt(state, seat).hand).missing;
    return isHeld && seat !== viewer ? longest - word.length : 0;
  });
}

export function view(state: WordSpielState, seat: number | null): WordSpielView {
  const padding = paddingFor(state, seat);
  return {
    game: 'wordspiel',
    phase: state.phase,
    round: state.round,
    rounds: state.rounds,
    dealer: dealerOf(state, state.round),
    active: state.active,
    hand: seat === null ? [] : playerAt(state, seat).hand,
    players: state.players.map(({ hand, swapsLeft, faceDown, ready }, each) => ({
      cards: hand.length + (padding[each] ?? 0),
      swapsLeft,
      faceDown: faceDown.length,
      ready,
    })),
    line: state.line,
    lastWord: state.words.at(-1) ?? null,
    pileCount: Math.max(0, state.pile.length - sum(padding)),
    stallVotes: isStalled(state) ? state.stallVotes : null,
    spentWords: state.spentWords,
  };
}

export function scoreRows(state: Rounds): ScoreRow[] {
  return range(state.rounds).map((index) => ({
    heading: message('wordspiel.row', { number: index + 1 }),
    cells: state.points[index]?.map((points) => ({ points })) ?? state.players.map(() => null),
    dealer: dealerOf(state, index + 1),
  }));
}

/** As much of the line's end as a review shows. */
const REVIEWED_LETTERS = 20;

export function position(state: WordSpielState, seat: number): Position | null {
  if (state.phase !== 'turn' || state.active !== seat) return null;
  return {
    board: lettersOf(state.line),
    hand: lettersOf(playerAt(state, seat).hand),
    spent: state.spentWords,
  };
}

/** Each word once, with the overlap that sheds most cards. */
export function wordSpielPlays({ board, hand, spent }: Position, words: WordIndex): Play[] {
  const plays: Play[] = [];
  const seen = new Set(spent);
  for (let overlap = 1; overlap <= Math.min(board.length, MAX_WORD_LENGTH); overlap++) {
    for (const word of words.extending(board.slice(-overlap), hand)) {
      if (!seen.has(word)) plays.push({ word, worth: word.length - overlap });
      seen.add(word);
    }
  }
  return plays;
}

/** The letters of a word that come from the hand. */
export function laidBy({ word, worth }: Play): string {
  return word.slice(-worth);
}

export function handAfter(hand: string, play: Play): string {
  return without(hand, laidBy(play));
}

/** Records a turn before it changes the cards, with the swaps that led up to it. */
export function noteTurn(
  step: WordSpielStep,
  seat: number,
  played: Play | null,
  choices: Pick<WordSpielNotes, 'draw' | 'wild' | 'traded'> = {},
): void {
  const { state } = step;
  const notes: WordSpielNotes = {
    swapsLeft: state.players.map((player) => player.swapsLeft),
    ...(state.swaps && { swaps: state.swaps }),
    ...(state.spelling && {
      toSpell: state.spelling.flatMap(({ laid }, each) => (laid ? [] : each)),
    }),
    ...choices,
  };
  delete state.swaps;
  step.turn = {
    seat,
    round: state.round,
    board: lettersOf(state.line.slice(-REVIEWED_LETTERS)),
    hands: state.players.map((player) => lettersOf(player.hand)),
    spent: [...state.spentWords],
    played,
    notes: { ...notes },
  };
}
