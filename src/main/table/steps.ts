import type { Step } from '@main/engine/game';
import { type Change, gameOf, matchOf } from './change';
import { newTimer } from './timers';

const HOLD_MS = 5000;

/** Takes in what the engine did, and makes play wait on a word that opponents must look at. */
export function takeStep(change: Change, step: Step<unknown>): void {
  const match = matchOf(change);
  match.cards = step.state;
  change.events.push(...step.events);
  if (step.turn) change.turns.push(step.turn);

  const word = gameOf(change).openWord(match.cards);
  if (!word || word.id === match.wordId) return;
  match.wordId = word.id;
  if (!word.listed || word.ends) {
    match.dispute = { stage: 'waiting', accepted: [], timer: newTimer(HOLD_MS) };
  }
}

export function timeOut(change: Change, seat: number): void {
  takeStep(change, gameOf(change).timeOut(matchOf(change).cards, seat));
}

export function windDown(change: Change, cause: 'host' | 'time'): void {
  const match = matchOf(change);
  match.finishing = true;
  change.events.push({ type: 'finishing', cause });
  takeStep(change, gameOf(change).windDown(match.cards));
}
