import { languageOf } from '@shared/languages';
import { newId } from '@main/runtime/tokens';
import { closeDecidedDispute } from './dispute';
import { handicapsAt } from './handicaps';
import { recogniseSeats, rememberPlayers } from './remembering';
import { scoreSheet } from './scores';
import { returnToLobby, seatLatecomers } from './seats';
import { noteDealtWords, takeSpellingWords } from './spelling';
import { type Change, gameOf, matchOf, phaseOf, seatsWhere } from './state';
import { takeStep } from './steps';
import { newTimer, runningTimers, windSeatTimers } from './timers';
import { listPrints } from './words';

export function startMatch(change: Change): void {
  const { state } = change;
  const { seats, rules } = state;
  const game = gameOf(change);
  const spelling = takeSpellingWords(change);
  const step = game.setUp({
    options: rules.options,
    language: languageOf(rules).id,
    seats: seats.length,
    handicaps: handicapsAt(state),
    spellingWords: spelling?.bySeat,
    hidesWordLengths: seats.some(({ listId }) => listId !== undefined),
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
    ...(state.fair && { isFair: true }),
    hintCounts: seats.map(() => 0),
    hints: seats.map(() => null),
    wordLists: listPrints(change),
    ...(spelling && { spelling: { words: spelling.words, attempts: [] } }),
    finishing: false,
    end: null,
  };
  change.events.push({ type: 'game-started' });
  takeStep(change, step);
}

/** The host has had the chance to read these, and nothing is left to put right. */
export function forgetPastTroubles({ troubles }: Change): void {
  troubles.clear();
}

/** Does all that follows by itself from a change, or from time having passed. */
export function carryOn(change: Change): void {
  recogniseSeats(change);
  seatLatecomers(change);
  if (phaseOf(change.state) !== 'playing') return;
  const match = matchOf(change);
  if (!match.pause) {
    closeDecidedDispute(change);
    if (match.gameTimer?.msLeft === 0 && !match.finishing) windDown(change, 'time');
  }
  timeOutSeats(change);
  noteDealtWords(change);

  const result = gameOf(change).result(match.cards);
  if (result?.kind === 'finished') endMatch(change, { early: false });
  if (result?.kind === 'abandoned') {
    returnToLobby(change);
    change.state.notice = result.why;
  }
}

function timeOutSeats(change: Change): void {
  for (;;) {
    windSeatTimers(change);
    const running = runningTimers(change);
    const { seatTimers } = matchOf(change);
    const seat = seatTimers.findIndex((timer) => timer?.msLeft === 0 && running.includes(timer));
    if (seat < 0) return;
    // An allowance follows a time-out, which is in the log already.
    const isAllowance = gameOf(change).awaited(matchOf(change).cards).seconds !== undefined;
    if (!isAllowance) change.events.push({ type: 'timed-out', seat });
    timeOut(change, seat);
  }
}

function notePlannedRows(change: Change): void {
  const match = matchOf(change);
  match.plannedRows ??= gameOf(change).scores(match.cards).rows.length;
}

export function endMatch(change: Change, { early }: { early: boolean }): void {
  const match = matchOf(change);
  if (early) notePlannedRows(change);
  match.end = { at: new Date(change.clock.timeOfDay()).toISOString(), early };
  match.pause = null;
  match.dispute = null;
  change.events.push({ type: 'game-over', winners: scoreSheet(change).leaders, early });
  rememberPlayers(change);
}

export function timeOut(change: Change, seat: number): void {
  takeStep(change, gameOf(change).timeOut(matchOf(change).cards, seat));
}

export function windDown(change: Change, cause: 'host' | 'time'): void {
  const match = matchOf(change);
  notePlannedRows(change);
  match.finishing = true;
  change.events.push({ type: 'finishing', cause });
  takeStep(change, gameOf(change).windDown(match.cards));
}
