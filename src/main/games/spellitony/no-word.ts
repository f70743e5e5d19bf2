import type { SpellitonyMove, SpellitonyView } from '@shared/games/spellitony/types';
import { type Refusal, refuse } from '@shared/outcome';
import { endTurn } from './ending';
import { turnRecord } from './plays';
import { handOf, type SpellitonyState, type SpellitonyStep } from './state';
import { letWordStand, refillOwed } from './words';

export function canTake(state: SpellitonyState): SpellitonyView['canTake'] {
  return { deck: state.deck.length > refillOwed(state), faceUp: state.faceUp.length > 0 };
}

export function discard(
  step: SpellitonyStep,
  seat: number,
  move: Extract<SpellitonyMove, { type: 'discard' }>,
): Refusal | undefined {
  const { state, events } = step;
  const hand = handOf(state, seat);
  const old = hand.find((card) => card.id === move.card);
  if (!old) return refuse('That card is not in your hand.');

  beginWordlessTurn(step, seat);
  const fromDeck = move.take === 'deck';
  // Taken first, so that the face-up card on offer is never this discard.
  const taken = (fromDeck ? state.deck : state.faceUp).pop();
  if (!taken) return refuse(fromDeck ? 'The deck is empty.' : 'There is no face-up card yet.');
  state.hands[seat] = hand.map((card) => (card === old ? taken : card));
  state.faceUp.push(old);
  events.push({
    type: 'discarded',
    seat,
    letter: old.letter,
    took: fromDeck ? null : taken.letter,
  });
  endTurn(state);
}

export function pass(step: SpellitonyStep, seat: number): Refusal | undefined {
  const { deck, faceUp } = canTake(step.state);
  if (deck || faceUp) return refuse('With no word, discard a card and take another.');
  loseTurn(step, seat);
}

/** No word, no discard and no draw. */
export function loseTurn(step: SpellitonyStep, seat: number): void {
  beginWordlessTurn(step, seat);
  step.events.push({ type: 'passed', seat });
  endTurn(step.state);
}

function beginWordlessTurn(step: SpellitonyStep, seat: number): void {
  letWordStand(step);
  step.turn = turnRecord(step.state, seat, null);
  step.state.turns.push(null);
}
