import type { BotLevel } from '@shared/games/bots';
import { among } from '@shared/protocol/among';
import { doorActionSchema, type PeopleAction } from '@shared/protocol/client-messages';
import { type Refusal, refuse } from '@shared/outcome';
import { isSameName } from '@shared/text';
import type { HostView } from '@shared/protocol/views';
import { takeUpHelp } from './fairness';
import { checkName, uniqueName } from './names';
import { recogniseReturner, settleNamesake } from './namesakes';
import { recogniseRenamed } from './remembering';
import { NO_SUCH_SEAT, removeMember, removeSeats } from './seats';
import {
  type Change,
  everybodyIn,
  holdersOf,
  isHeldBy,
  holdsSeat,
  HOST_ID,
  isSharedDevice,
  type Context,
  type Removed,
  type Seat,
  seatUnder,
  type Sitter,
  sittersAt,
  type TableState,
} from './state';

const GONE = refuse('refused.personGone');
const STAND_IN: BotLevel = 'medium';
/** Of removed people, and of admitted names. */
const MOST_REMEMBERED = 40;

const isAboutDoor = among(doorActionSchema);

/** The host's powers over the table and who is at it, at any time. */
export function managePeople(change: Change, action: PeopleAction): Refusal | undefined {
  const { state } = change;
  if (isAboutDoor(action)) return change.door.perform(state, action);
  if (action.type === 'set-bot-speed') {
    state.botSpeed = action.speed;
    return;
  }
  if (action.type === 'show-hints') {
    state.showsHints = action.shown;
    return;
  }
  if (action.type === 'let-in') return letIn(change, action.id);
  if (action.type === 'remove-spectator') return removeSpectator(change, action.memberId);

  const sitter = everybodyIn(state.seats).find(({ id }) => id === action.seatId);
  if (!sitter) return NO_SUCH_SEAT;
  const seat = seatUnder(state, sitter);
  switch (action.type) {
    case 'hand-over':
      return handOver(change, sitter, action.memberId);
    case 'set-bot':
      return setBot(change, seat, action.level);
    case 'settle-namesake':
      return settleNamesake(change, sitter, action.isSame);
    case 'rename-seat':
      return seat.teammate ? refuse('refused.renameTeam') : rename(change, seat, action.name);
    case 'remove-player':
      return seat.teammate ? removeFromTeam(change, seat, sitter) : removePlayer(change, seat);
  }
}

export function turnedAway({ state, presence }: Context): HostView['turnedAway'] {
  const isAdmitted = (name: string): boolean =>
    state.admittedNames?.some((admitted) => isSameName(admitted, name)) ?? false;
  const filtered = presence.refusedNames.filter(({ name }) => !isAdmitted(name));
  return [
    ...filtered.map(({ id, name }) => ({ id, name, why: 'name' as const })),
    ...(state.removed ?? []).map(({ id, name }) => ({ id, name, why: 'removed' as const })),
  ];
}

/**
 * Whether a stranger is somebody whom the host removed. Their address decides, unless other people
 * use it too, as behind a second router; then it takes their name as well.
 */
export function isKeptOut({ state, presence }: Context, name: string, address: string): boolean {
  const isShared =
    /^(127\.|::1$)/.test(address) ||
    state.members.some(({ id }) => presence.addressOf(id) === address);
  return (state.removed ?? []).some((removed) =>
    isSameName(removed.name, name)
      ? (removed.address ?? address) === address
      : removed.address === address && !isShared,
  );
}

function letIn(change: Change, id: string): Refusal | undefined {
  const { state } = change;
  const person = turnedAway(change).find((each) => each.id === id);
  if (!person) return refuse('refused.notKeptOut');
  if (person.why === 'removed') return forgive(change, (removed) => removed.id === id);
  state.admittedNames = [...(state.admittedNames ?? []), person.name].slice(-MOST_REMEMBERED);
}

/** Lets those of the removed who pass the test come back. */
export function forgive({ state, door }: Change, test: (removed: Removed) => boolean): undefined {
  if (!state.removed) return;
  for (const { deviceId } of state.removed.filter(test)) door.letBackIn(deviceId);
  state.removed = state.removed.filter((removed) => !test(removed));
}

/** Sends a device away until the host lets it back in. */
function expel({ state, presence, door }: Change, memberId: string, name: string): void {
  const deviceId = state.members.find(({ id }) => id === memberId)?.deviceId;
  const removed = { id: memberId, name, address: presence.addressOf(memberId), deviceId };
  state.removed = [...(state.removed ?? []), removed].slice(-MOST_REMEMBERED);
  const otherTabs = state.members.filter(
    (member) => deviceId && member.deviceId === deviceId && !holdsSeat(state, member.id),
  );
  for (const id of [memberId, ...otherTabs.map((member) => member.id)]) removeMember(state, id);
  door.shutOut(state, deviceId);
}

function removeSpectator(change: Change, memberId: string): Refusal | undefined {
  const member = change.state.members.find(({ id }) => id === memberId);
  if (!member) return GONE;
  if (memberId === HOST_ID) return refuse('refused.removeHost');
  if (holdsSeat(change.state, memberId)) return refuse('refused.personSeated');
  expel(change, memberId, member.name);
}

/** A game keeps its seats to the end, so there a bot plays the cards out. */
export function removePlayer(change: Change, seat: Seat): Refusal | undefined {
  const { state, events } = change;
  const [sitters, holders] = [sittersAt(seat), holdersOf(seat)];
  if (!state.match) {
    removeSeats(state, (other) => sitters.includes(other));
  } else if (holders.length > 0) {
    coverDeviceOf(state, seat);
    for (const sitter of sitters) sitter.memberId = null;
    Object.assign(seat, { bot: seat.bot ?? STAND_IN, vacated: true });
    events.push({ type: 'player-removed', seat: state.seats.indexOf(seat) });
  } else {
    return refuse('refused.removeBot');
  }
  expelUnseated(change, holders);
}

/** The other plays on, and the game is theirs alone. */
function removeFromTeam(change: Change, seat: Seat, gone: Sitter): undefined {
  const { state, events } = change;
  const holders = holdersOf(seat);
  coverDeviceOf(state, seat);
  if (gone === seat && seat.teammate) {
    const { name, personId, look, memberId, ability } = seat.teammate;
    Object.assign(seat, { name, personId, look, memberId, ability });
  }
  delete seat.teammate;
  if (state.match) events.push({ type: 'teammate-removed', seat: state.seats.indexOf(seat) });
  expelUnseated(change, holders);
}

function expelUnseated(change: Change, holders: readonly string[]): void {
  const { state } = change;
  for (const { id, name } of state.members.filter((member) => holders.includes(member.id))) {
    if (id !== HOST_ID && !holdsSeat(state, id)) expel(change, id, name);
  }
}

function setBot(change: Change, seat: Seat, level: BotLevel | null): Refusal | undefined {
  const { state, presence, events } = change;
  if (!level && !seat.memberId) {
    return refuse('refused.nobodyToReturn');
  }
  if (!level) return unseatBot(change, seat);
  if (holdersOf(seat).some((id) => presence.isConnected(id))) seat.botStays = true;
  if (!seat.bot) events.push({ type: 'bot-seated', seat: state.seats.indexOf(seat), level });
  coverDeviceOf(state, seat);
  seat.bot = level;
}

/** A member takes its seats back from any bot that only stood in. */
export function comeBack(change: Change, memberId: string): undefined {
  for (const seat of change.state.seats) {
    if (isHeldBy(seat, memberId) && !seat.botStays) unseatBot(change, seat);
  }
}

function unseatBot({ state, events }: Change, seat: Seat): undefined {
  if (seat.bot) events.push({ type: 'bot-left', seat: state.seats.indexOf(seat) });
  seat.bot = null;
  delete seat.botStays;
}

/** A teammate on another device stays there. */
function handOver(change: Change, sitter: Sitter, memberId: string): Refusal | undefined {
  const { state, presence, events } = change;
  const member = state.members.find(({ id }) => id === memberId);
  if (!member || !presence.isConnected(memberId)) return GONE;

  const seat = seatUnder(state, sitter);
  const to =
    everybodyIn(state.seats).find((each) => each.memberId === memberId)?.name ?? member.name;
  recogniseReturner(change, sitter, member);
  coverDeviceOf(state, seat);
  unseatBot(change, seat);
  const moving = sittersAt(seat).filter((each) => each.memberId === sitter.memberId);
  for (const each of moving) each.memberId = memberId;
  delete seat.vacated;
  delete seat.covered;
  member.wantsSeat = false;
  events.push({ type: 'seat-handed', seat: state.seats.indexOf(seat), to });
}

function rename(change: Change, seat: Seat, typed: string): Refusal | undefined {
  const { state, events } = change;
  const checked = checkName(change, typed, HOST_ID);
  if (!checked.ok) return checked;
  const from = seat.name;
  seat.name = uniqueName(
    change,
    checked.value,
    state.seats.filter((other) => other !== seat),
  );
  if (seat.name === from) return;
  const { personId } = seat;
  recogniseRenamed(change, seat);
  if (state.match && seat.personId !== personId) takeUpHelp(change, seat);
  events.push({ type: 'seat-renamed', seat: state.seats.indexOf(seat), from });
}

/** Before a seat leaves a shared device: whoever is holding it must not be shown the last hand there. */
function coverDeviceOf(state: TableState, leaving: Seat): void {
  if (!state.match || leaving.bot) return;
  const shared = holdersOf(leaving).filter((id) => isSharedDevice(state, id));
  for (const seat of state.seats) {
    if (holdersOf(seat).some((id) => shared.includes(id))) seat.covered = true;
  }
}
