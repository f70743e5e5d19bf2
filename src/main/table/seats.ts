import { MAX_SEATS } from '@shared/games/house-rules';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { cleanText, isSameName, MAX_NAME_LENGTH, numberedName } from '@shared/text';
import { t } from '@main/host-locale';
import { renewChoices } from './handicaps';
import { meansSomebodyIn, reclaimName, recogniseSeat } from './remembering';
import {
  type Change,
  everybodyIn,
  holdsSeat,
  HOST_ID,
  type Member,
  type Context,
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

const BOT_ANIMALS = ['otter', 'heron', 'badger', 'puffin', 'hedgehog', 'wombat'] as const;

/** Letters and symbols that print as a gap: Hangul fillers and the empty Braille cell. */
const BLANKS = /[\u115f\u1160\u3164\uffa0\u2800]/gu;
/** Emoji and some scripts are shaped by invisible characters. Latin text never is. */
const NEEDLESS = /(?<=^|[\p{Script=Latin}\p{P}\d\s])\p{Default_Ignorable_Code_Point}+/gu;

export const FILTERED_NAME = refuse('refused.filteredName');

export function cleanName(typed: string): string {
  return cleanText(typed.replace(BLANKS, ' ').replace(NEEDLESS, ''), MAX_NAME_LENGTH);
}

export function isBlankName(name: string): boolean {
  return !/[\p{L}\p{N}\p{S}]/u.test(name);
}

/** The family filter is the host's own, so it passes any name that the host types or admits. */
export function checkName({ state, data }: Context, typed: string, by?: string): Outcome<string> {
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');
  const isAdmitted = by === HOST_ID || state.admittedNames?.some((each) => isSameName(each, name));
  const { familyFilter, language } = state.rules.dictionary;
  const isFiltered = familyFilter && data.isOffensiveName(name, language);
  return isFiltered && !isAdmitted ? FILTERED_NAME : succeed(name);
}

function isTaken(name: string, seats: readonly Seat[]): boolean {
  return everybodyIn(seats).some((sitter) => isSameName(sitter.name, name));
}

/** A second Sam is "Sam 2", and nobody has two seats under two spellings. */
export function uniqueName({ data }: Context, name: string, seats: readonly Seat[]): string {
  const people = data.people();
  return numberedName(name, (each) => isTaken(each, seats) || meansSomebodyIn(people, each, seats));
}

export function botName(seats: readonly Seat[]): string {
  // Everybody calls a bot by one name, so it is in the host's language.
  const names = BOT_ANIMALS.map((animal) => t(`botName.${animal}`));
  return names.find((name) => !isTaken(name, seats)) ?? 'Bot';
}
