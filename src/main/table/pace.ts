import type { BotSpeed } from '@shared/games/bots';
import type { OpenWord } from '@main/engine/game';
import { rulesAt } from './handicaps';
import { type Context, holdersOf, type Seat, type TableState } from './state';

/** The one person's seat at a table of bots. Somebody who is away, or has a stand-in, still counts. */
export function soloSeat({ seats, match }: TableState): Seat | null {
  const [only, another] = seats.filter(({ memberId }) => memberId !== null);
  return only && !another && match?.beganWithOnePerson !== false ? only : null;
}

export function botSpeedOf(state: TableState): BotSpeed {
  return state.botSpeed ?? (soloSeat(state) ? 'brisk' : 'relaxed');
}

/** Somebody who plays alone keeps nobody waiting by reading the rules. */
export function clocksAreHeld({ state, presence }: Context): boolean {
  const seat = soloSeat(state);
  return seat !== null && holdersOf(seat).some((id) => presence.isReading(id));
}

/** Where a seat can play only listed words, a challenge could never succeed. */
export function isBeyondDoubt(state: TableState, { seat, listed }: OpenWord): boolean {
  return listed && rulesAt(state, seat).unlistedWords === 'refuse';
}
