import { type Refusal, refuse } from '@shared/outcome';
import { scoreRound } from './rounds';
import { enterPhase, isInPlay, leftOf, type WordSpielState, type WordSpielStep } from './state';

const CIRCLES_TO_VOTE = 3;
const CIRCLES_TO_END = 20;

function wordlessCircles(state: WordSpielState): number {
  return Math.floor(state.wordlessTurns / state.players.length);
}

export function isStalled(state: WordSpielState): boolean {
  return isInPlay(state) && !state.open && wordlessCircles(state) >= CIRCLES_TO_VOTE;
}

export function endWordlessTurn(step: WordSpielStep, seat: number): void {
  const { state } = step;
  state.wordlessTurns++;
  if (wordlessCircles(state) >= CIRCLES_TO_END) scoreRound(step, null);
  else enterPhase(state, 'turn', leftOf(state, seat));
}

export function voteToScore(
  step: WordSpielStep,
  seat: number,
  people: readonly number[],
): Refusal | undefined {
  const { state, events } = step;
  if (!isStalled(state)) {
    return refuse(
      `A round can be scored early only after ${CIRCLES_TO_VOTE} circles with no word.`,
    );
  }
  if (!people.includes(seat)) return refuse('Only the people playing have a vote.');

  if (!state.stallVotes.includes(seat)) {
    state.stallVotes.push(seat);
    events.push({ type: 'stall-vote', seat });
  }
  const votes = people.filter((person) => state.stallVotes.includes(person));
  if (votes.length > people.length / 2) scoreRound(step, null);
}
