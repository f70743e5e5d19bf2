import { lettersOf, pickCards } from '@shared/games/cards';
import { TOO_LONG } from '@shared/games/spellitony/info';
import type { FreshCause } from '@shared/games/spellitony/types';
import { without } from '@main/engine/bot';
import { lotsForWords } from '@main/engine/random';
import type { WordIndex } from '@main/lexicon/types';
import { wordlessTurns } from './circles';
import { bonusFor } from './bonus';
import {
  activeSeat,
  chainOf,
  handOf,
  spellitonyPlays,
  type SpellitonyState,
  type SpellitonyStep,
} from './state';

const [SHORTEST, LONGEST] = [3, 4];
/** A child overlooks many a word, so a fresh one should offer several. */
const ENOUGH_CHANGES = 3;
/** With fewer, a seat that has a bonus is given a fresh word. */
const FEWEST_CHANGES = 2;

/** How many child's words the player who is to move could make of `board`, with one card at most. */
function easyChanges(state: SpellitonyState, board: string, childWords: WordIndex): number {
  const hand = lettersOf(handOf(state, activeSeat(state) ?? 0));
  const plays = spellitonyPlays({ board, hand, spent: chainOf(state) }, state.options, childWords);
  return plays.filter(({ word }) => without(word, board).length <= 1).length;
}

/** Why the word on the table should give way before the next turn, or null. */
export function whyFreshWord(state: SpellitonyState, childWords: WordIndex): FreshCause | null {
  const { open, word, hands, turns, freshWords } = state;
  const seat = activeSeat(state);
  const turnsSinceFresh = turns.length - (freshWords?.at(-1)?.after ?? 0);
  // An unlisted word may yet be undone.
  if (seat === null || turnsSinceFresh === 0 || open?.listed === false) return null;
  if (word.length >= TOO_LONG) return 'long';
  if (Math.min(wordlessTurns(state), turnsSinceFresh) >= hands.length) return 'stuck';
  // A bonus is no help to somebody who can make no word.
  const isHelped = bonusFor(state, seat, 0) > 0;
  return isHelped && easyChanges(state, lettersOf(word), childWords) < FEWEST_CHANGES
    ? 'hard'
    : null;
}

/** A word from the deck and the table, by lot: if possible, one that the next player can change. */
export function chooseFreshWord(state: SpellitonyState, childWords: WordIndex): string | undefined {
  const spent = chainOf(state);
  const lot = lotsForWords(state);
  const words = childWords
    .spelledFrom(lettersOf([...state.deck, ...state.word]), SHORTEST)
    .filter((word) => word.length <= LONGEST && !spent.includes(word))
    .sort((one, other) => lot(one) - lot(other));
  const offering = (least: number): string | undefined =>
    words.find((word) => easyChanges(state, word, childWords) >= least);
  return offering(ENOUGH_CHANGES) ?? offering(1) ?? words[0];
}

/** The old word goes under the deck, and the fresh one is laid for no points. */
export function layFreshWord(step: SpellitonyStep, word: string, cause: FreshCause): void {
  const { state, events } = step;
  events.push({ type: 'fresh-word', word, old: lettersOf(state.word), cause });
  const topFirst = [...state.word, ...state.deck].reverse();
  const { picked, rest } = pickCards(word, topFirst);
  state.word = picked;
  state.deck = rest.reverse();
  (state.freshWords ??= []).push({ word, after: state.turns.length, cause });
  state.turn++;
}
