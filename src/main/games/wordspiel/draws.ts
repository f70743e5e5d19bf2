import { type Refusal, refuse } from '@shared/outcome';
import { drawCard } from './pile';
import { turnRecord } from './plays';
import { endWordlessTurn } from './stall';
import { isInPlay, playerAt, type WordSpielStep } from './state';
import { letWordStand } from './words';

/** A turn with no word: the choice is made before the card is seen. */
export function drawBlind(step: WordSpielStep, seat: number, choice: 'keep' | 'place'): void {
  const { state, events } = step;
  letWordStand(step);
  step.turn = turnRecord(state, seat, null);

  const card = drawCard(step);
  if (!card) {
    events.push({ type: 'draw-skipped', seat });
  } else if (choice === 'keep') {
    playerAt(state, seat).hand.push(card);
    events.push({ type: 'card-kept', seat });
  } else {
    state.line.push(card);
    events.push({ type: 'card-placed', seat, letter: card.letter });
  }
  endWordlessTurn(step, seat);
}

export function swapCard(step: WordSpielStep, seat: number, cardId: number): Refusal | undefined {
  const { state, events } = step;
  const player = playerAt(state, seat);
  if (state.phase !== 'ready' && (!isInPlay(state) || state.active === seat)) {
    return refuse('You can swap before a round, or while it is somebody else’s turn.');
  }
  if (player.swapsLeft === 0) return refuse('You have no swaps left in this round.');
  const old = player.hand.find((card) => card.id === cardId);
  if (!old) return refuse('That card is not in your hand.');

  // Drawn first, so that a reshuffle cannot hand the old card straight back.
  const replacement = drawCard(step);
  if (!replacement) return refuse('There is no card left to swap with.');
  player.hand = player.hand.map((card) => (card === old ? replacement : card));
  player.faceDown.push(old);
  player.swapsLeft--;
  events.push({ type: 'swapped', seat });
}
