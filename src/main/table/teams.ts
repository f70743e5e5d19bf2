import { type Refusal, refuse } from '@shared/outcome';
import type { YouView } from '@shared/protocol/views';
import { hasFreeSeat, NO_SUCH_SEAT, removeSeats, seatFor, TABLE_FULL } from './seats';
import { type Change, type Context, type Seat, sittersAt } from './state';

/** Moves the person in another seat into this one. A second tap finds it done. */
export function teamUp({ state }: Change, seat: Seat, otherId: string): Refusal | undefined {
  if (seat.teammate?.id === otherId) return;
  const other = state.seats.find(({ id }) => id === otherId);
  if (!other) return NO_SUCH_SEAT;
  if (other === seat || [seat, other].some(({ bot, teammate }) => bot || teammate)) {
    return refuse('refused.teamOfTwo');
  }
  removeSeats(state, (each) => each === other);
  const { id, name, personId, look, memberId, ability } = other;
  seat.teammate = { id, name, personId, look, memberId, ability };
}

/** The teammate gets the next seat. */
export function splitTeam({ state }: Change, seat: Seat): Refusal | undefined {
  if (!seat.teammate) return;
  if (!hasFreeSeat(state)) return TABLE_FULL;
  state.seats.splice(state.seats.indexOf(seat) + 1, 0, seatFor(seat.teammate));
  delete seat.teammate;
}

/** Whoever plays a seat with this member from another device, and the word that they are building. */
export function teammateView(
  { state, presence }: Context,
  memberId: string,
  seat: number | null,
): YouView['teammate'] {
  if (seat === null) return undefined;
  const other = state.seats
    .slice(seat, seat + 1)
    .flatMap(sittersAt)
    .find((sitter) => sitter.memberId !== memberId);
  if (!other?.memberId) return undefined;
  const draft = presence.draftOf(other.memberId);
  const isCurrent = draft?.seat === seat && draft.matchId === state.match?.id;
  return { name: other.name, draft: isCurrent ? draft.word : '' };
}
