import { MAX_SEATS } from '@shared/games/house-rules';
import { type Refusal, refuse } from '@shared/outcome';
import { renewChoices } from './handicaps';
import { checkName, uniqueName } from './names';
import { reclaimName, recogniseSeat } from './remembering';
import {
  type Change,
  everybodyIn,
  holdsSeat,
  HOST_ID,
  type Member,
  type Seat,
  type Sitter,
  type TableState,
} from './state';

export const TABLE_FULL = refuse('refused.tableFull', { seats: MAX_SEATS });
export const NO_SUCH_SEAT = refuse('refused.seatGone');

export function hasFreeSeat({ match, seats }: TableState): boolean {
  return !match && seats.length < MAX_SEATS;
}

export function addSeat(change: Change, seat: Pick<Seat, 'name' | 'memberId' | 'bot'>): void {
  const { state } = change;
  reclaimName(change, seat.memberId, seat.name);
  const name = uniqueName(change, seat.name, state.seats);
  const added: Seat = { ...seat, id: `seat-${++state.serial}`, name, clock: 'table' };
  state.seats.push(added);
  recogniseSeat(change, added, seat.name);
}

/** A seat of their own, for somebody who was a teammate. */
export function seatFor(sitter: Sitter): Seat {
  return { ...sitter, bot: null, clock: 'table' };
}

/** Where only one of a team goes, the other stays in its place. */
export function removeSeats(state: TableState, goes: (sitter: Sitter) => boolean): void {
  state.seats = state.seats.flatMap((seat) => {
    if (seat.teammate && goes(seat.teammate)) delete seat.teammate;
    if (!goes(seat)) return seat;
    return seat.teammate ? seatFor(seat.teammate) : [];
  });
  if (!state.seats.some((seat) => seat.id === state.firstDealerId)) state.firstDealerId = null;
}

/** Its token stops working, and any connection that it has is sent away. The host always stays. */
export function removeMember(state: TableState, memberId: string): void {
  if (memberId !== HOST_ID) state.members = state.members.filter(({ id }) => id !== memberId);
}

/** Seats a device, or puts it in line for a seat. One that has a seat gets another, to pass and play. */
export function sit(change: Change, member: Member, typedName: string): Refusal | undefined {
  const { state } = change;
  const name = checkName(change, typedName, member.id);
  if (!name.ok) return name;
  const isFirstSeat = !holdsSeat(state, member.id);
  if (isFirstSeat) member.name = name.value;
  // With real cards, a guest only watches.
  if (state.rules.realCards && member.id !== HOST_ID) return;

  if (hasFreeSeat(state)) addSeat(change, { name: name.value, memberId: member.id, bot: null });
  else if (!isFirstSeat) return state.match ? refuse('refused.sitInLobby') : TABLE_FULL;
  member.wantsSeat = !holdsSeat(state, member.id);
}

export function stand({ state }: Change, member: Member, seatId: string): Refusal | undefined {
  const isOwn = ({ id, memberId }: Sitter): boolean => id === seatId && memberId === member.id;
  if (!everybodyIn(state.seats).some(isOwn)) return refuse('refused.notYourSeat');
  if (state.match) return refuse('refused.standInLobby');
  removeSeats(state, isOwn);
}

export function leave({ state }: Change, member: Member): undefined {
  member.wantsSeat = false;
  if (state.match && holdsSeat(state, member.id)) member.left = true;
  else forget(state, member);
}

function forget(state: TableState, member: Member): void {
  member.left = false;
  removeSeats(state, (seat) => seat.memberId === member.id);
  removeMember(state, member.id);
}

export function returnToLobby(change: Change): void {
  const { state } = change;
  const nextOptions = state.match?.nextOptions;
  state.match = null;
  renewChoices(state, nextOptions);
  const vacated = everybodyIn(state.seats.filter((seat) => seat.vacated));
  removeSeats(state, (sitter) => vacated.includes(sitter));
  for (const seat of state.seats) delete seat.covered;
  for (const member of state.members.filter(({ left }) => left)) forget(state, member);
  seatLatecomers(change);
}

export function seatLatecomers(change: Change): void {
  const { state, presence } = change;
  for (const member of state.members) {
    if (!member.wantsSeat || !presence.isConnected(member.id) || !hasFreeSeat(state)) continue;
    addSeat(change, { name: member.name, memberId: member.id, bot: null });
    member.wantsSeat = false;
  }
}
