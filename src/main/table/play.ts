import type { PlayAction } from '@shared/client-messages';
import { type Refusal, refuse } from '@shared/outcome';
import { type Change, gameOf, matchOf, peopleAt } from './change';
import { answerWord } from './dispute';
import { takeHint } from './hints';
import { phaseOf } from './state';
import { takeStep } from './steps';
import { judge } from './words';

/** Why nothing can be done to the game just now, if there is a reason. */
export function notInPlay({ state }: Change): Refusal | undefined {
  if (phaseOf(state) === 'lobby') return refuse('The game has not started.');
  if (phaseOf(state) === 'over') return refuse('The game is over.');
}

/** An action by a seat, whose right to act has been checked. */
export function play(change: Change, action: PlayAction): Refusal | undefined {
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (matchOf(change).pause) return refuse('The game is paused. The host can carry on.');
  if (action.type === 'move') return move(change, action);
  if (action.type === 'hint') return takeHint(change, action.seat);
  return answerWord(change, action);
}

function move(change: Change, action: Extract<PlayAction, { type: 'move' }>): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  const parsed = game.moveSchema.safeParse(action.move);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    return refuse(`That is not a move in this game (${faults[0]}).`);
  }
  if (match.dispute) return refuse('Wait a moment: the last word is being decided.');
  // A move made off turn answers no turn, so it cannot be late.
  const { turn, seats } = game.awaited(match.cards);
  if (seats.includes(action.seat) && action.turn !== turn) {
    return refuse('Too late: the table has changed since. Look again.');
  }

  const step = game.apply(match.cards, action.seat, parsed.data, {
    judge: (word) => judge(change, word),
    people: peopleAt(change),
  });
  if (!step.ok) return step;
  takeStep(change, step.value);
}
