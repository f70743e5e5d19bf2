import type { GameId, RealCardsMove } from '@shared/games';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { Action } from '@shared/protocol/client-messages';
import { cleanName, isBlankName } from '@shared/text';
import type { Scorekeeper } from '@main/engine/scorekeeper';
import { GAME_PARTS } from '@main/games';
import { announceNewWinners, notInPlay, resume } from './host-actions';
import { startMatch } from './match';
import { makeMove, type MoveAction, readMove } from './moves';
import { scoreSheet } from './scores';
import { NO_SUCH_SEAT, sit } from './seats';
import { type Change, matchOf, type Member } from './state';
import { takeStep } from './steps';
import { followedBy, type Viewer } from './views';
import { checkWordLists } from './words';

// A table whose players have real cards. The host's device holds every seat, and guests watch.

const NOT_HERE = refuse('refused.notWithRealCards');

/** The rest need dealt cards, a lobby, or a seat that can leave the host's device. */
const ACTIONS: Action['type'][] = [
  'follow-seat',
  'stop-for-challenge',
  'end-challenge',
  'set-look',
  'leave',
  'read',
  'start',
  'pause',
  'resume',
  'finish-after-round',
  'end-game',
  'correct',
  'undo-correction',
  'rename-seat',
  'set-door',
  'change-code',
  'answer-knock',
  'let-in',
  'remove-spectator',
];

export function whyNotWithRealCards({ type }: Action): Refusal | undefined {
  return ACTIONS.includes(type) ? undefined : NOT_HERE;
}

/** Asked before whatever is open is closed to make room. */
export function whyNoRealCards(game: GameId, players: readonly string[]): Refusal | undefined {
  if (!GAME_PARTS[game].scorekeeper) return NOT_HERE;
  if (players.map(cleanName).some(isBlankName)) return refuse('refused.blankName');
}

export function beginRealCards(change: Change, players: readonly string[]): Refusal | undefined {
  const { state, data } = change;
  for (const name of players) {
    const refusal = sit(change, itemAt(state.members, 0), name);
    if (refusal) return refusal;
  }
  checkWordLists(change);
  data.rememberRules(state.rules);
  startMatch(change);
}

export function followSeat(
  { state }: Change,
  member: Member,
  seatId: string | null,
): Refusal | undefined {
  if (!state.rules.realCards) return refuse('refused.notYourSeat');
  if (seatId === null) delete member.follows;
  else if (state.seats.some(({ id }) => id === seatId)) member.follows = seatId;
  else return NO_SUCH_SEAT;
}

/** The host may enter anything, and a guest only the turn of the seat that it follows. */
export function enterMove(
  change: Change,
  scorekeeper: Scorekeeper,
  viewer: Viewer,
  action: MoveAction,
): Refusal | undefined {
  const move = readMove(change, scorekeeper, action);
  if (!move.ok) return move;
  const match = matchOf(change);
  const sort = scorekeeper.sortOf(move.value);
  const { turn, seats } = scorekeeper.awaited(match.cards);
  const seat = change.state.seats[action.seat];
  if (!seat) return refuse('refused.noSuchSeat');
  if (!viewer.isHost) {
    if (sort !== 'turn') return refuse('refused.hostOnly');
    if (followedBy(change, viewer) !== seat.id) return refuse('refused.notYourSeat');
    if (match.pause) return refuse('refused.paused');
  }
  // Every move names its turn, so that a double tap, or two people's taps, count once.
  if (action.turn !== turn) return refuse('refused.lateMove');
  if (sort === 'edit') return edit(change, scorekeeper, action.seat, move.value);

  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (sort === 'turn' && !seats.includes(action.seat)) return refuse('refused.notAwaited');
  // Whoever enters the next thing is playing again.
  resume(change);
  return makeMove(change, action.seat, move.value);
}

/** An edit may come at any time, and reopens a game that it leaves unfinished. */
function edit(
  change: Change,
  scorekeeper: Scorekeeper,
  seat: number,
  move: RealCardsMove,
): Refusal | undefined {
  const match = matchOf(change);
  if (move.kind === 'undo' && undoEnding(change, scorekeeper)) return;

  const { leaders } = scoreSheet(change);
  const refusal = makeMove(change, seat, move);
  if (refusal) return refusal;
  if (match.end?.early === false && !scorekeeper.result(match.cards)) return reopen(change);
  announceNewWinners(change, leaders);
}

/** Takes back the host's cutting the game short, if that was the last thing to happen. */
function undoEnding(change: Change, scorekeeper: Scorekeeper): boolean {
  const match = matchOf(change);
  if (match.end?.early) {
    takeStep(change, scorekeeper.restartTurn(match.cards));
  } else {
    const isOutOfTime = match.gameTimer?.msLeft === 0;
    const step = isOutOfTime ? null : scorekeeper.playOn(match.cards);
    if (!step) return false;
    match.finishing = false;
    takeStep(change, step);
  }
  if (match.end) reopen(change);
  return true;
}

function reopen(change: Change): undefined {
  const match = matchOf(change);
  match.end = null;
  change.data.withdrawGame(match.id);
  change.events.push({ type: 'resumed' });
}
