import type { SpellitonyEnding } from '@shared/games/spellitony/types';
import { type SpellitonyState, wordlessTurns } from './state';

/** So that the opener cannot pass to win. */
export const TURNS_EACH_BEFORE_GIVING_UP = 3;

function endingOf(state: SpellitonyState): SpellitonyEnding | null {
  const { hands, deck, turns, options } = state;
  const seats = hands.length;
  // While the deck lasts, an empty hand is only waiting for its refill.
  if (deck.length === 0 && hands.some((hand) => hand.length === 0)) return 'out-of-cards';
  const mayGiveUp = turns.length >= TURNS_EACH_BEFORE_GIVING_UP * seats;
  if (mayGiveUp && wordlessTurns(state) >= options.wordlessCircles * seats) return 'no-words';
  if (state.lastCircle && turns.length % seats === 0) return 'time';
  return null;
}

/** Passes play on, or ends the game; a last word must first outlive its challenge. */
export function endTurn(state: SpellitonyState): void {
  state.turn++;
  state.ending = endingOf(state);
  if (!state.ending) state.phase = 'turn';
  else state.phase = state.open ? 'ending' : 'over';
}
