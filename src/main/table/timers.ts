import { turnSecondsWith } from '@shared/games/house-rules';
import { itemAt } from '@shared/lists';
import { clocksAreHeld } from './pace';
import { gameOf, hasCover, isPresent, matchOf, phaseOf, type Context, type Timer } from './state';

export function newTimer(ms: number): Timer {
  return { msLeft: ms, msTotal: ms };
}

/** Gives every seat a full clock when the turn changes, and starts those whose hand is in view. */
export function windSeatTimers(context: Context): void {
  const { state, presence } = context;
  const match = matchOf(context);
  const { turn, seconds: allowance } = gameOf(context).awaited(match.cards);
  const occasion = `${turn}/${allowance ?? 'own'}`;
  if (match.timersWoundFor !== occasion) {
    match.timersWoundFor = occasion;
    match.seatTimers = state.seats.map(({ clock }) => {
      const seconds = allowance ?? turnSecondsWith(state.rules, clock);
      return seconds === 'off' ? null : { ...newTimer(seconds * 1000), started: false };
    });
  }
  match.seatTimers.forEach((timer, seat) => {
    if (!timer) return;
    timer.started ||= !hasCover(state, itemAt(state.seats, seat)) || presence.isUncovered(seat);
  });
}

/** The timers that are counting down just now. */
export function runningTimers(context: Context): Timer[] {
  const { state } = context;
  if (phaseOf(state) !== 'playing') return [];
  const { cards, pause, dispute, seatTimers, gameTimer } = matchOf(context);
  if (pause || clocksAreHeld(context)) return [];
  if (dispute) return [dispute.timer];

  const { seats, isTimeUp, isUntimed } = gameOf(context).awaited(cards);
  if (isUntimed) return [];
  const thinking = seats.filter((seat) => isPresent(context, itemAt(state.seats, seat)));
  const timers: Timer[] = thinking.flatMap((seat) => {
    const timer = seatTimers[seat];
    return timer?.started && !isTimeUp ? [timer] : [];
  });
  return gameTimer && thinking.length > 0 ? [...timers, gameTimer] : timers;
}

export function elapse(context: Context, ms: number): void {
  for (const timer of runningTimers(context)) timer.msLeft = Math.max(0, timer.msLeft - ms);
}
