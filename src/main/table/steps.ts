import type { Step } from '@main/engine/game';
import { followsHint } from './hints';
import { isBeyondDoubt } from './pace';
import { noteTry } from './spelling';
import { type Change, dealtGameOf, matchOf } from './state';
import { newTimer } from './timers';
import { dictionaryOf } from './words';

const HOLD_MS = 5000;

/** Takes in what the engine did, and makes play wait on a word that opponents must look at. */
export function takeStep(change: Change, step: Step<unknown>): void {
  const match = matchOf(change);
  match.cards = step.state;
  change.events.push(...step.events);
  if (step.turn) {
    const isBots = Boolean(change.state.seats[step.turn.seat]?.bot);
    const isHinted = followsHint(match, step.turn);
    change.turns.push({
      ...step.turn,
      ...(isBots && { byBot: true }),
      ...(isHinted && { hinted: true }),
    });
  }
  if (step.tried) noteTry(change, step.tried);

  const game = dealtGameOf(change);
  if (!game) return;
  const prepared = game.prepareTurn?.(match.cards, dictionaryOf(change));
  if (prepared) return takeStep(change, prepared);

  const word = game.openWord(match.cards);
  if (!word || word.id === match.wordId) return;
  match.wordId = word.id;
  if (isBeyondDoubt(change.state, word)) {
    takeStep(change, game.settleWord(match.cards, true));
  } else if (!word.listed || word.ends) {
    match.dispute = { stage: 'waiting', accepted: [], timer: newTimer(HOLD_MS) };
  }
}
