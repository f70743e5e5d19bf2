import type { BotSpeed } from '@shared/bot-speeds';
import type { OpenWord } from '@main/engine/game';
import type { Context, Seat, TableState } from './state';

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
  const memberId = soloSeat(state)?.memberId;
  return memberId ? presence.isReading(memberId) : false;
}

/**
 * Where only listed words can be played, a challenge could never succeed. One seat's safe tries do
 * not count, because a missing button would tell everybody who has them.
 */
export function isBeyondDoubt({ rules }: TableState, { listed }: OpenWord): boolean {
  return listed && rules.unlistedWords === 'refuse';
}
