import { spellitonyMoveSchema } from '@shared/games/spellitony/schemas';
import type { SpellitonyMove, SpellitonyTypes } from '@shared/games/spellitony/types';
import { range } from '@shared/lists';
import { type Refusal, refuse, succeed } from '@shared/outcome';
import type { Awaited, Context, Game, Result } from '@main/engine/game';
import { stepFrom } from '@main/engine/step';
import { discard, loseTurn, pass } from './no-word';
import { MOST_DEALS, obstacle, offerWord, recordOffer, setUp } from './opening';
import { position, spellitonyPlays } from './plays';
import { activeSeat, type SpellitonyState, type SpellitonyStep } from './state';
import { scoreRows, view } from './view';
import { letWordStand, makeWord, openWord, undoWord } from './words';

function awaited(state: SpellitonyState): Awaited {
  const { turn, phase, offers } = state;
  if (phase === 'offers') {
    return { turn, seats: range(offers.length).filter((seat) => !offers[seat]) };
  }
  const active = activeSeat(state);
  return { turn, seats: active === null ? [] : [active] };
}

function makeMove(
  step: SpellitonyStep,
  seat: number,
  move: SpellitonyMove,
  context: Context,
): Refusal | undefined {
  if (move.type === 'offer') return offerWord(step, seat, move.word, context);
  if (step.state.phase === 'offers') return refuse('First everybody offers an opening word.');
  if (activeSeat(step.state) !== seat) return refuse('It is not your turn yet.');
  if (move.type === 'play') return makeWord(step, seat, move, context);
  return move.type === 'discard' ? discard(step, seat, move) : pass(step, seat);
}

function result({ phase }: SpellitonyState): Result | null {
  if (phase === 'over') return { kind: 'finished' };
  if (phase !== 'abandoned') return null;
  const reason = `Nobody offered an opening word in ${MOST_DEALS} deals. Shorter words or a larger dictionary may help.`;
  return { kind: 'abandoned', reason };
}

export const spellitony: Game<SpellitonyState, SpellitonyTypes> = {
  moveSchema: spellitonyMoveSchema,
  obstacle,
  timeLimitMs: ({ timeLimitMinutes: minutes }) => (minutes === 'off' ? null : minutes * 60_000),
  setUp,
  awaited,
  openWord,
  result,
  view,
  position,
  plays: spellitonyPlays,
  scores: (state) => ({ best: 'highest', rows: scoreRows(state) }),
  windDown: (state) => ({ state: { ...state, lastCircle: true }, events: [] }),

  apply(state, seat, move, context) {
    const step = stepFrom(state);
    return makeMove(step, seat, move, context) ?? succeed(step);
  },

  timeOut(state, seat) {
    const step = stepFrom(state);
    if (state.phase === 'offers') recordOffer(step, seat, null);
    else loseTurn(step, seat);
    return step;
  },

  settleWord(state, stands) {
    const step = stepFrom(state);
    if (stands) letWordStand(step);
    else undoWord(step);
    return step;
  },
};
