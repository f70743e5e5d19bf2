import { lettersOf, preferring } from '@shared/cards';
import { HAND_SIZE } from '@shared/games/spellitony/info';
import { pointsFor, type Rework, rework } from '@shared/games/spellitony/rework';
import type { SpellitonyMove } from '@shared/games/spellitony/types';
import { type Refusal, refuse } from '@shared/outcome';
import type { Context, OpenWord } from '@main/engine/game';
import { endTurn } from './ending';
import { turnRecord } from './plays';
import { chainOf, handOf, type SpellitonyState, type SpellitonyStep } from './state';

export function makeWord(
  step: SpellitonyStep,
  seat: number,
  { word, cards = [] }: Extract<SpellitonyMove, { type: 'play' }>,
  context: Context,
): Refusal | undefined {
  const { state } = step;
  if (chainOf(state).includes(word)) {
    return refuse(`${word.toUpperCase()} has already been on the table. Make a new word.`);
  }
  const change = rework(word, state.word, preferring(cards, handOf(state, seat)));
  if (!change.ok) return change;
  const verdict = context.judge(word);
  if (verdict.status === 'barred') return refuse(verdict.reason);

  letWordStand(step);
  putWordDown(step, seat, change.value, verdict.status === 'listed');
}

export function putWordDown(
  step: SpellitonyStep,
  seat: number,
  change: Rework,
  listed: boolean,
): void {
  const { state, events } = step;
  const word = lettersOf(change.word);
  const points = pointsFor(word, state.options.letterValues);
  const play = { word, worth: points };
  step.turn = turnRecord(state, seat, play);

  const before = { wordBefore: state.word, handBefore: handOf(state, seat) };
  state.open = { id: state.turn, seat, listed, ...before };
  state.word = change.word;
  state.hands[seat] = change.hand;
  state.turns.push(play);
  const [added, taken] = [lettersOf(change.added), lettersOf(change.taken)];
  events.push({ type: 'word-made', seat, word, points, added, taken, listed });
  // A word that may be undone must not let its player see the deck.
  if (listed) refill(step, seat);
  endTurn(state);
}

/** How many of the deck's cards are owed to the player of the open word. */
export function refillOwed(state: SpellitonyState): number {
  return state.open ? HAND_SIZE - handOf(state, state.open.seat).length : 0;
}

function refill({ state, events }: SpellitonyStep, seat: number): void {
  const hand = handOf(state, seat);
  const cards = Math.min(HAND_SIZE - hand.length, state.deck.length);
  if (cards === 0) return;
  hand.push(...state.deck.splice(-cards).reverse());
  events.push({ type: 'refilled', seat, cards });
}

export function openWord({ open, word, phase }: SpellitonyState): OpenWord | null {
  if (!open) return null;
  const { id, seat, listed } = open;
  return { id, seat, word: lettersOf(word), listed, ends: phase === 'ending' };
}

/** Closes the open word, if there is one, in its player's favour. */
export function letWordStand(step: SpellitonyStep): void {
  const { state } = step;
  if (!state.open) return;
  refill(step, state.open.seat);
  state.open = null;
  if (state.phase === 'ending') state.phase = 'over';
}

/** The open word is not allowed: it never stood, and its turn had no word. */
export function undoWord({ state, events }: SpellitonyStep): void {
  if (!state.open) return;
  const { seat, wordBefore, handBefore } = state.open;
  events.push({ type: 'word-undone', seat, word: lettersOf(state.word) });
  state.word = wordBefore;
  state.hands[seat] = handBefore;
  state.turns.splice(-1, 1, null);
  state.open = null;
  endTurn(state);
}
