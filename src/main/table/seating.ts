import { MAX_SEATS } from '@shared/house-rules';
import { type Refusal, refuse } from '@shared/outcome';
import type { Change } from './change';
import { checkName, uniqueName } from './names';
import { holdsSeat, HOST_ID, type Member, type Seat, type TableState } from './state';

export const TABLE_FULL = refuse(`The table is full: it has ${MAX_SEATS} seats.`);
export const NO_SUCH_SEAT = refuse('That seat is no longer at the table.');

export function hasFreeSeat({ match, seats }: TableState): boolean {
  return !match && seats.length < MAX_SEATS;
}

export function addSeat(state: TableState, seat: Pick<Seat, 'name' | 'memberId' | 'bot'>): void {
  const name = uniqueName(seat.name, state.seats);
  state.seats.push({ ...seat, id: `seat-${++state.serial}`, name, clock: 'table' });
}

export function removeSeats(state: TableState, goes: (seat: Seat) => boolean): void {
  state.seats = state.seats.filter((seat) => !goes(seat));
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

  if (hasFreeSeat(state)) addSeat(state, { name: name.value, memberId: member.id, bot: null });
  else if (!isFirstSeat) return state.match ? refuse('Add players in the lobby.') : TABLE_FULL;
  member.wantsSeat = !holdsSeat(state, member.id);
}

export function stand({ state }: Change, member: Member, seatId: string): Refusal | undefined {
  const isOwn = (seat: Seat): boolean => seat.id === seatId && seat.memberId === member.id;
  if (!state.seats.some(isOwn)) return refuse('That is not your seat.');
  if (state.match) return refuse('You can give up a seat in the lobby.');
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
  state.match = null;
  removeSeats(state, (seat) => seat.vacated === true);
  for (const seat of state.seats) delete seat.covered;
  for (const member of state.members.filter(({ left }) => left)) forget(state, member);
  seatLatecomers(change);
}

export function seatLatecomers({ state, presence }: Change): void {
  for (const member of state.members) {
    if (!member.wantsSeat || !presence.isConnected(member.id) || !hasFreeSeat(state)) continue;
    addSeat(state, { name: member.name, memberId: member.id, bot: null });
    member.wantsSeat = false;
  }
}
