import type { DoorAction } from '@shared/client-messages';
import { type Refusal, refuse } from '@shared/outcome';
import type { Change } from './change';
import { uniqueName } from './names';
import { NO_SUCH_SEAT, removeMember } from './seating';
import { newCode } from './secrets';
import { holdsSeat, HOST_ID, type Seat } from './state';

const GONE = refuse('That person is no longer here.');

/** The host's powers over who is at the table, at any time. */
export function keepDoor(change: Change, action: DoorAction): Refusal | undefined {
  const { state } = change;
  if (action.type === 'set-door') {
    state.locked = action.locked;
    state.code = action.needsCode ? (state.code ?? newCode()) : null;
    return;
  }
  if (action.type === 'remove-spectator') {
    const { memberId } = action;
    if (!state.members.some(({ id }) => id === memberId)) return GONE;
    if (memberId === HOST_ID) return refuse('The host cannot be removed.');
    if (holdsSeat(state, memberId)) return refuse('That person has a seat.');
    removeMember(state, memberId);
    return;
  }

  const seat = state.seats.find(({ id }) => id === action.seatId);
  if (!seat) return NO_SUCH_SEAT;
  if (action.type === 'hand-over') return handOver(change, seat, action.memberId);
  if (!action.level && !seat.memberId) {
    return refuse('This seat has no person to go back to. Hand it to somebody instead.');
  }
  seat.bot = action.level;
}

function handOver(change: Change, seat: Seat, memberId: string): Refusal | undefined {
  const { state, presence, events } = change;
  const member = state.members.find(({ id }) => id === memberId);
  if (!member || !presence.isConnected(memberId)) return GONE;

  // On a device that already plays a seat, the same person carries on by pass and play.
  if (!holdsSeat(state, memberId)) {
    const others = state.seats.filter((other) => other !== seat);
    seat.name = uniqueName(member.name, others);
  }
  seat.memberId = memberId;
  seat.bot = null;
  member.wantsSeat = false;
  events.push({ type: 'seat-handed', seat: state.seats.indexOf(seat), to: seat.name });
}
