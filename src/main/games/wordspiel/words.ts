import { lettersOf, pickCards, preferring } from '@shared/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { WordSpielMove } from '@shared/games/wordspiel/types';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { Context, OpenWord } from '@main/engine/game';
import { drawCard } from './pile';
import { turnRecord } from './plays';
import { scoreRound } from './rounds';
import { endWordlessTurn } from './stall';
import { enterPhase, leftOf, playerAt, type WordSpielState, type WordSpielStep } from './state';

/** A reshuffle needs the last two, and a challenge may take one away. */
const WORDS_REMEMBERED = 3;

export function layWord(
  step: WordSpielStep,
  seat: number,
  move: Extract<WordSpielMove, { type: 'play' }>,
  context: Context,
): Refusal | undefined {
  const { state, events } = step;
  const { word } = move;
  const player = playerAt(state, seat);
  const fit = fitWord(word, lettersOf(state.line), lettersOf(player.hand), move.overlap);
  if (!fit.ok) return fit;
  const verdict = context.judge(word);
  if (verdict.status === 'barred') return refuse(verdict.reason);
  if (state.spentWords.includes(word)) {
    return refuse(`${word.toUpperCase()} has been played, and this table allows no repeats.`);
  }

  const overlap = fit.value;
  const listed = verdict.status === 'listed';
  const { picked } = pickCards(word.slice(overlap), preferring(move.cards ?? [], player.hand));
  letWordStand(step);
  step.turn = turnRecord(state, seat, { word, worth: picked.length });

  const laidFrom = state.line.length;
  player.hand = player.hand.filter((card) => !picked.includes(card));
  state.line.push(...picked);
  state.words.push({ seat, word, start: laidFrom - overlap, laidFrom, end: state.line.length });
  state.words = state.words.slice(-WORDS_REMEMBERED);
  state.open = { id: state.turn, listed };
  if (state.options.noRepeats) state.spentWords.push(word);
  events.push({ type: 'word-laid', seat, word, overlap, listed });

  if (player.hand.length === 0) enterPhase(state, 'going-out');
  else enterPhase(state, 'turn', leftOf(state, seat));
}

export function openWord({ open, words, phase }: WordSpielState): OpenWord | null {
  if (!open) return null;
  const { seat, word } = itemAt(words, -1);
  return { ...open, seat, word, ends: phase === 'going-out' };
}

/** Closes the open word, if there is one, in its player's favour. */
export function letWordStand(step: WordSpielStep): void {
  const { state } = step;
  const open = openWord(state);
  if (!open) return;
  state.open = null;
  state.wordlessTurns = 0;
  state.stallVotes = [];
  if (open.ends) scoreRound(step, open.seat);
}

/** The open word is not allowed: its player takes the cards back, and draws one more. */
export function takeWordBack(step: WordSpielStep): void {
  const { state, events } = step;
  const { seat, word, laidFrom } = itemAt(state.words, -1);
  const { hand } = playerAt(state, seat);
  const cards = state.line.splice(laidFrom);
  state.words.pop();
  state.open = null;
  state.spentWords = state.spentWords.filter((spent) => spent !== word);
  hand.push(...cards);

  const penalty = drawCard(step);
  if (penalty) hand.push(penalty);
  events.push({ type: 'taken-back', seat, word, cards: cards.length, drew: Boolean(penalty) });
  endWordlessTurn(step, seat);
}
