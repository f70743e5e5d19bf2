import type { Card } from '@shared/cards';
import { itemAt } from '@shared/lists';
import { shuffled } from '@main/engine/random';
import type { WordSpielState, WordSpielStep } from './state';

/** The top card, after a reshuffle if the pile is empty. Undefined when there is nothing to draw. */
export function drawCard(step: WordSpielStep): Card | undefined {
  if (step.state.pile.length === 0) reshuffle(step);
  return step.state.pile.pop();
}

function reshuffle({ state, events }: WordSpielStep): void {
  const freed = state.players.flatMap((player) => player.faceDown.splice(0));
  freed.push(...cutLine(state, startOfLastTwoWords(state)));
  if (freed.length === 0) freed.push(...cutLine(state, startOfBareLine(state)));
  if (freed.length === 0) return;

  state.pile = shuffled(state, freed);
  events.push({ type: 'reshuffled', cards: freed.length });
}

function startOfLastTwoWords({ words, line }: WordSpielState): number {
  return Math.min(line.length - 1, ...words.slice(-2).map((word) => word.start));
}

/** The least that play needs: the last card, or a word that a challenge may yet take back. */
function startOfBareLine({ open, words, line }: WordSpielState): number {
  return open ? itemAt(words, -1).start : line.length - 1;
}

/** Takes the cards before `start` off the line. */
function cutLine(state: WordSpielState, start: number): Card[] {
  const removed = state.line.splice(0, start);
  const shift = (index: number): number => Math.max(0, index - removed.length);
  state.words = state.words
    .map((word) => ({
      ...word,
      start: shift(word.start),
      laidFrom: shift(word.laidFrom),
      end: shift(word.end),
    }))
    .filter((word) => word.end > 0);
  return removed;
}
