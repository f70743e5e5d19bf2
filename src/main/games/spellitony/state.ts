import { type Card, countOf, lettersOf, type LetterTable } from '@shared/games/cards';
import { HAND_SIZE, setTurnsOf } from '@shared/games/spellitony/info';
import type {
  FreshCause,
  SpellitonyEnding,
  SpellitonyOptions,
  SpellitonyPhase,
  SpellitonyView,
} from '@shared/games/spellitony/types';
import type { Language, LanguageId } from '@shared/languages';
import { itemAt } from '@shared/lists';
import type { ScoreRow } from '@shared/games/score-sheet';
import type { Play, Position, Step, TurnRecord } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';
import type { WordIndex } from '@main/lexicon/types';
import { type Circles, rowsOf, seatOfTurn, wordlessTurns } from './circles';

/** A word that stood, with what its player's handicap added. */
export interface Scored extends Play {
  bonus?: number;
}

export interface SpellitonyState {
  options: SpellitonyOptions;
  /** Whose sets of letters make the deck. A game that an earlier release saved has none. */
  language?: LanguageId;
  random: RandomState;
  /** Abandoned when deal after deal gives nobody an opening word. */
  phase: SpellitonyPhase | 'abandoned';
  turn: number;
  deal: number;
  hands: Card[][];
  /** By seat; null until made. */
  offers: ({ word: string | null } | null)[];
  opener: number;
  /** Every turn so far, the opening first; null where no word stood. */
  turns: (Scored | null)[];
  /** The fresh words so far, each with how many turns had been played before it. */
  freshWords?: { word: string; after: number; cause: FreshCause }[];
  /** By seat, the most that a handicap adds to a word. */
  wordBonuses?: number[];
  word: Card[];
  /** In both piles the top card is the last. */
  deck: Card[];
  faceUp: Card[];
  /** Set while the word on the table can be challenged, with what a refusal puts back. */
  open: {
    id: number;
    seat: number;
    listed: boolean;
    wordBefore: Card[];
    handBefore: Card[];
  } | null;
  /** The game ends as soon as all have had the same number of turns. */
  lastCircle: boolean;
  ending: SpellitonyEnding | null;
}

export type SpellitonyStep = Step<SpellitonyState>;

/** How many cards bear each letter. */
export function deckOf({ letterSet }: Language, sets: number): LetterTable {
  return Object.fromEntries([...letterSet].map((each) => [each, sets * countOf(each, letterSet)]));
}

export function handOf(state: SpellitonyState, seat: number): Card[] {
  return itemAt(state.hands, seat);
}

export function circlesOf({ options, hands, opener, turns }: SpellitonyState): Circles {
  return { options, seats: hands.length, opener, turns };
}

export function activeSeat(state: SpellitonyState): number | null {
  return state.phase === 'turn' ? seatOfTurn(circlesOf(state), state.turns.length) : null;
}

export function chainOf({ turns, freshWords = [] }: SpellitonyState): string[] {
  return turns.flatMap((play, index) => {
    const fresh = freshWords.find(({ after }) => after === index + 1);
    return [play, fresh].flatMap((laid) => laid?.word ?? []);
  });
}

function turnOfSet(state: SpellitonyState): SpellitonyView['turn'] {
  const of = setTurnsOf(state.options);
  if (of === null) return null;
  // Once the game is ending, the turn that was played last is the one to name.
  const before = state.turns.length - (state.ending ? 1 : 0);
  return { number: Math.floor(before / state.hands.length) + 1, of };
}

function freshCause({ freshWords, word }: SpellitonyState): FreshCause | null {
  const latest = freshWords?.at(-1);
  return latest?.word === lettersOf(word) ? latest.cause : null;
}

/** How many of the deck's cards are owed to the player of the open word. */
function refillOwed(state: SpellitonyState): number {
  return state.open ? HAND_SIZE - handOf(state, state.open.seat).length : 0;
}

export function canTake(state: SpellitonyState): SpellitonyView['canTake'] {
  return { deck: state.deck.length > refillOwed(state), faceUp: state.faceUp.length > 0 };
}

export function view(state: SpellitonyState, seat: number | null): SpellitonyView {
  return {
    game: 'spellitony',
    phase: state.phase === 'abandoned' ? 'over' : state.phase,
    deal: state.deal,
    active: activeSeat(state),
    turn: turnOfSet(state),
    hand: seat === null ? [] : handOf(state, seat),
    offer: seat === null ? null : (state.offers[seat] ?? null),
    players: state.hands.map((hand, each) => ({
      cards: hand.length,
      offered: state.offers[each] !== null,
    })),
    word: state.word,
    fresh: freshCause(state),
    chain: chainOf(state),
    deckCount: state.deck.length,
    faceUp: { top: state.faceUp.at(-1) ?? null, count: state.faceUp.length },
    canTake: canTake(state),
    wordlessTurns: wordlessTurns(state),
    ending: state.ending,
  };
}

export function scoreRows(state: SpellitonyState): ScoreRow[] {
  return rowsOf(circlesOf(state));
}

const SHORTEST_WORD = 2;

export function position(state: SpellitonyState, seat: number): Position | null {
  const asked = state.phase === 'offers' ? !state.offers[seat] : activeSeat(state) === seat;
  if (!asked) return null;
  return {
    board: lettersOf(state.word),
    hand: lettersOf(handOf(state, seat)),
    spent: chainOf(state),
  };
}

export function spellitonyPlays(
  { board, hand, spent }: Position,
  { letterValues }: SpellitonyOptions,
  words: WordIndex,
): Play[] {
  // Going by letters and not their codes, as `pointsFor` does, would take half of the search.
  const letters = board + hand;
  const values: number[] = [];
  const onTable: number[] = [];
  for (let at = 0; at < letters.length; at++) {
    values[letters.charCodeAt(at)] = letterValues[letters.charAt(at)] ?? 0;
    onTable[letters.charCodeAt(at)] ??= Number(at < board.length);
  }

  const plays: Play[] = [];
  for (const word of words.spelledFrom(letters, Math.max(board.length, SHORTEST_WORD))) {
    let worth = 0;
    let fromTable = 0;
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      worth += values[code] ?? 0;
      fromTable += onTable[code] ?? 0;
    }
    const keepsATableCard = board === '' || fromTable > 0;
    if (keepsATableCard && word !== board && !spent.includes(word)) plays.push({ word, worth });
  }
  return plays;
}

/** Taken before the turn changes the cards. */
export function turnRecord(state: SpellitonyState, seat: number, played: Play | null): TurnRecord {
  return {
    seat,
    round: Math.floor(state.turns.length / state.hands.length) + 1,
    board: lettersOf(state.word),
    hands: state.hands.map(lettersOf),
    spent: chainOf(state),
    played,
  };
}
