import type { Call } from '@shared/api';
import { among } from '@shared/protocol/among';
import {
  type Action,
  peopleActionSchema,
  lobbyActionSchema,
  type MemberAction,
  type PlayAction,
  playActionSchema,
  type Query,
  matchActionSchema,
} from '@shared/protocol/client-messages';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import { answerWord } from './dispute';
import { takeHint } from './hints';
import { manageMatch, notInPlay } from './host-actions';
import { arrangeLobby } from './lobby';
import { makeMove, type MoveAction, readMove } from './moves';
import { comeBack, managePeople } from './people';
import { enterMove, followSeat, whyNotWithRealCards } from './real-cards';
import { takeChallenge } from './real-judge';
import { setLook } from './remembering';
import { leave, NO_SUCH_SEAT, sit, stand } from './seats';
import { takeSpellingHelp } from './spelling';
import { type Change, gameOf, matchOf, scorekeeperOf } from './state';
import { seatsOf, type Viewer } from './views';

const NOT_YOURS = refuse('refused.notYourSeat');
export const HOST_ONLY = refuse('refused.hostOnly');

const isPlay = among(playActionSchema);
const isLobby = among(lobbyActionSchema);
const isAboutMatch = among(matchActionSchema);
const isAboutPeople = among(peopleActionSchema);

/** Carries out an action, if this connection has the right to it. */
export function perform(
  change: Change,
  viewer: Viewer,
  action: Exclude<Action, Query | Call>,
): Refusal | undefined {
  if (viewer.isScreen) return refuse('refused.onlyWatches');
  const scorekeeper = scorekeeperOf(change);
  if (scorekeeper && action.type === 'move') return enterMove(change, scorekeeper, viewer, action);
  const refusal = scorekeeper && whyNotWithRealCards(action);
  if (refusal) return refusal;
  if (isPlay(action)) {
    return seatsOf(change, viewer).includes(action.seat) ? play(change, action) : NOT_YOURS;
  }
  if (isLobby(action)) return viewer.isHost ? arrangeLobby(change, action) : HOST_ONLY;
  if (isAboutMatch(action)) return viewer.isHost ? manageMatch(change, action) : HOST_ONLY;
  if (isAboutPeople(action)) return viewer.isHost ? managePeople(change, action) : HOST_ONLY;
  return takePlace(change, viewer, action);
}

function takePlace(change: Change, viewer: Viewer, action: MemberAction): Refusal | undefined {
  const member = change.state.members.find(({ id }) => id === viewer.memberId);
  if (!member) return refuse('refused.notAtTable');
  switch (action.type) {
    case 'sit':
      return sit(change, member, action.name);
    case 'stand':
      return stand(change, member, action.seatId);
    case 'set-look': {
      const seat = change.state.seats.find(({ id }) => id === action.seatId);
      if (!seat) return NO_SUCH_SEAT;
      const mayChange = viewer.isHost || seat.memberId === member.id;
      return mayChange ? setLook(change, seat, action) : NOT_YOURS;
    }
    case 'follow-seat':
      return followSeat(change, member, action.seatId);
    case 'stop-for-challenge':
    case 'end-challenge':
      return takeChallenge(change, viewer, action);
    case 'leave':
      return leave(change, member);
    case 'come-back':
      return comeBack(change, member.id);
    case 'working':
      return;
    case 'show':
      return show(change, viewer, action.seat);
    case 'draft':
      return shareDraft(change, viewer, action);
    case 'read':
      if (action.reading === (viewer.reading ?? false)) return;
      change.effects.push(() => (viewer.reading = action.reading));
  }
}

/** A draft is kept with the connection, and so is never saved. */
function shareDraft(
  change: Change,
  viewer: Viewer,
  { seat, word }: Extract<MemberAction, { type: 'draft' }>,
): Refusal | undefined {
  if (!seatsOf(change, viewer).includes(seat)) return NOT_YOURS;
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  const draft = { matchId: matchOf(change).id, seat, word };
  if (itemAt(change.state.seats, seat).teammate) change.effects.push(() => (viewer.draft = draft));
}

/** Lifting a cover starts that seat's clock. */
function show(change: Change, viewer: Viewer, seat: number | null): Refusal | undefined {
  const { state, effects } = change;
  if (seat !== null) {
    const own = seatsOf(change, viewer);
    if (!own.includes(seat)) return NOT_YOURS;
    const timer = state.match?.seatTimers[seat];
    if (timer) timer.started = true;
    if (own.length === 1) delete itemAt(state.seats, seat).covered;
  }
  if (viewer.uncovered !== seat) effects.push(() => (viewer.uncovered = seat));
}

/** An action by a seat, whose right to act has been checked. */
export function play(change: Change, action: PlayAction): Refusal | undefined {
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (matchOf(change).pause) return refuse('refused.paused');
  if (action.type === 'move') return move(change, action);
  if (action.type === 'hint') return takeHint(change, action.seat);
  if (action.type === 'spelling-help') return takeSpellingHelp(change, action.seat);
  return answerWord(change, action);
}

function move(change: Change, action: MoveAction): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  const parsed = readMove(change, game, action);
  if (!parsed.ok) return parsed;
  if (match.dispute) return refuse('refused.wordBeingDecided');
  // A move made off turn answers no turn, so it cannot be late.
  const { turn, seats } = game.awaited(match.cards);
  if (seats.includes(action.seat) && action.turn !== turn) {
    return refuse('refused.lateMove');
  }
  return makeMove(change, action.seat, parsed.value);
}
