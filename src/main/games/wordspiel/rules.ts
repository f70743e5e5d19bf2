import { isBetweenRounds } from '@shared/games/wordspiel/phase';
import { wordSpielMoveSchema } from '@shared/games/wordspiel/schemas';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import { range } from '@shared/lists';
import { type Refusal, refuse, succeed } from '@shared/outcome';
import type { Awaited, Context, Game } from '@main/engine/game';
import { stepFrom } from '@main/engine/step';
import { drawBlind, swapCard } from './draws';
import { position, wordSpielPlays } from './plays';
import { makeLastRound, markReady, obstacle, setUp } from './rounds';
import { voteToScore } from './stall';
import { playerAt, type WordSpielState, type WordSpielStep } from './state';
import { scoreRows, view } from './view';
import { layWord, letWordStand, openWord, takeWordBack } from './words';

const SECONDS_TO_CHOOSE = 10;

function awaited(state: WordSpielState): Awaited {
  const { turn, phase, active } = state;
  if (isBetweenRounds(phase)) {
    const seats = range(state.players.length).filter((seat) => !playerAt(state, seat).ready);
    return { turn, seats };
  }
  const seats = active === null ? [] : [active];
  return phase === 'choosing' ? { turn, seats, seconds: SECONDS_TO_CHOOSE } : { turn, seats };
}

function makeMove(
  step: WordSpielStep,
  seat: number,
  move: WordSpielMove,
  context: Context,
): Refusal | undefined {
  const { phase, active } = step.state;
  if (move.type === 'swap') return swapCard(step, seat, move.card);
  if (move.type === 'score-now') return voteToScore(step, seat, context.people);
  if (move.type === 'ready') {
    if (!isBetweenRounds(phase)) return refuse('The round has already begun.');
    if (playerAt(step.state, seat).ready) return refuse('You are ready. Wait for the others.');
    markReady(step, seat);
    return;
  }

  if (active !== seat) return refuse('It is not your turn yet.');
  if (move.type === 'draw') {
    drawBlind(step, seat, move.choice);
    return;
  }
  if (phase === 'choosing') return refuse('Time is up. Keep the top card, or put it on the line.');
  return layWord(step, seat, move, context);
}

export const wordSpiel: Game<WordSpielState, WordSpielTypes> = {
  moveSchema: wordSpielMoveSchema,
  obstacle,
  timeLimitMs: () => null,
  setUp,
  awaited,
  openWord,
  view,
  position,
  plays: (position, _options, words) => wordSpielPlays(position, words),
  scores: (state) => ({ best: 'lowest', rows: scoreRows(state) }),
  result: (state) => (state.phase === 'over' ? { kind: 'finished' } : null),

  apply(state, seat, move, context) {
    const step = stepFrom(state);
    return makeMove(step, seat, move, context) ?? succeed(step);
  },

  timeOut(state, seat) {
    const step = stepFrom(state);
    // The turn's number stays, so a draw sent just as time ran out is still good.
    if (state.phase === 'turn') step.state.phase = 'choosing';
    else if (state.phase === 'choosing') drawBlind(step, seat, 'place');
    else markReady(step, seat);
    return step;
  },

  settleWord(state, stands) {
    const step = stepFrom(state);
    if (stands) letWordStand(step);
    else takeWordBack(step);
    return step;
  },

  windDown(state) {
    const step = stepFrom(state);
    makeLastRound(step);
    return step;
  },
};
