import { type Change, gameOf, matchOf, seatsWhere } from './change';
import { closeDecidedDispute } from './dispute';
import { returnToLobby, seatLatecomers } from './seating';
import { newId } from './secrets';
import { scoreSheet } from './sheet';
import { phaseOf } from './state';
import { takeStep, timeOut, windDown } from './steps';
import { newTimer, runningTimers, windSeatTimers } from './timers';
import { listPrints } from './words';

export function startMatch(change: Change): void {
  const { state } = change;
  const { seats, rules } = state;
  const game = gameOf(change);
  const step = game.setUp({
    options: rules.options,
    seats: seats.length,
    firstDealer: seatsWhere(change, (seat) => seat.id === state.firstDealerId)[0] ?? null,
    random: change.newRandom(),
  });
  const timeLimit = game.timeLimitMs(rules.options);

  state.notice = null;
  change.effects.push(() => forgetPastTroubles(change));
  state.match = {
    id: newId(),
    cards: step.state,
    timersWoundFor: '',
    seatTimers: [],
    gameTimer: timeLimit === null ? null : newTimer(timeLimit),
    pause: null,
    wordId: null,
    dispute: null,
    beganWithOnePerson: seats.filter((seat) => !seat.bot).length === 1,
    votedWords: [],
    corrections: [],
    hintCounts: seats.map(() => 0),
    hints: seats.map(() => null),
    wordLists: listPrints(change),
    finishing: false,
    end: null,
  };
  change.events.push({ type: 'game-started' });
  takeStep(change, step);
}

/** The host has had the chance to read these, and nothing is left to put right. */
export function forgetPastTroubles({ troubles }: Change): void {
  for (const subject of ['damage', 'fault', 'word-lists'] as const) troubles.delete(subject);
}

/** Does all that follows by itself from a change, or from time having passed. */
export function carryOn(change: Change): void {
  seatLatecomers(change);
  if (phaseOf(change.state) !== 'playing') return;
  const match = matchOf(change);
  if (!match.pause) {
    closeDecidedDispute(change);
    if (match.gameTimer?.msLeft === 0 && !match.finishing) windDown(change, 'time');
  }
  timeOutSeats(change);

  const result = gameOf(change).result(match.cards);
  if (result?.kind === 'finished') endMatch(change, { early: false });
  if (result?.kind === 'abandoned') {
    returnToLobby(change);
    change.state.notice = result.reason;
  }
}

function timeOutSeats(change: Change): void {
  for (;;) {
    windSeatTimers(change);
    const running = runningTimers(change);
    const { seatTimers } = matchOf(change);
    const seat = seatTimers.findIndex((timer) => timer?.msLeft === 0 && running.includes(timer));
    if (seat < 0) return;
    // An allowance follows a time-out, which has been told already.
    const isAllowance = gameOf(change).awaited(matchOf(change).cards).seconds !== undefined;
    if (!isAllowance) change.events.push({ type: 'timed-out', seat });
    timeOut(change, seat);
  }
}

export function endMatch(change: Change, { early }: { early: boolean }): void {
  const match = matchOf(change);
  match.end = { at: new Date(change.clock.timeOfDay()).toISOString(), early };
  match.pause = null;
  match.dispute = null;
  change.events.push({ type: 'game-over', winners: scoreSheet(change).leaders });
}
