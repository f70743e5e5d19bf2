import type { MemberAction } from '@shared/protocol/client-messages';
import { botLook, freeLook, type Look } from '@shared/library/looks';
import { type Refusal, refuse } from '@shared/outcome';
import { type Person, personNamed, personWithId, withPerson } from '@shared/library/people';
import type { HostView } from '@shared/protocol/views';
import { isSameName, numberedName } from '@shared/text';
import { newPerson } from '@main/library/family';
import {
  type Change,
  type Context,
  everybodyIn,
  HOST_ID,
  isHere,
  type Seat,
  seatUnder,
  type Sitter,
} from './state';

// Who sits in each seat, and what the host's computer remembers of them.

/** Anybody who can join can make up names, so only the latest of those without a game are saved. */
const MOST_NEWCOMERS = 20;

/** Undefined for a bot. */
export function personAt({ data }: Pick<Context, 'data'>, seat: Sitter): Person | undefined {
  return seat.personId === undefined ? undefined : personWithId(data.people(), seat.personId);
}

/** Alters what is remembered of a seat's person. */
export function rememberAbout(
  change: Change,
  seat: Sitter,
  patch: (person: Person) => Partial<Person>,
): void {
  change.data.changePeople((people) => {
    const person = personWithId(people, seat.personId);
    return people.map((each) => (each === person ? { ...person, ...patch(person) } : each));
  });
}

/** Whether this name means somebody who has one of these seats, under whatever spelling. */
export function meansSomebodyIn(people: Person[], name: string, seats: readonly Seat[]): boolean {
  const person = personNamed(people, name);
  return person !== undefined && seatOf(person, seats) !== undefined;
}

export function seatOf(person: Person, seats: readonly Seat[]): Sitter | undefined {
  return everybodyIn(seats).find(({ personId }) => personWithId([person], personId));
}

function deviceOf({ state }: Context, memberId: string | null): string | undefined {
  return state.members.find(({ id }) => id === memberId)?.deviceId;
}

/** The host's own windows are everybody's device. */
function isOwnDevice(context: Context, memberId: string | null, { id }: Person): boolean {
  return memberId === HOST_ID || context.data.peopleOf(deviceOf(context, memberId)).includes(id);
}

/** Gives a look and a person to each seat without: a new one, or one in a game that the release saved. */
export function recogniseSeats(change: Change): void {
  for (const seat of change.state.seats.filter(({ look }) => !look)) {
    const person = releasedPlayerAt(change, seat);
    if (person) seatAs(change, seat, person);
    else recogniseSeat(change, seat);
  }
}

/** The first release knew no devices, so a guest's name in its game means who it did then. */
function releasedPlayerAt(change: Change, { memberId, name }: Seat): Person | undefined {
  if (memberId === null || memberId === HOST_ID) return undefined;
  rememberFromScoreBook(change, name);
  const person = personNamed(change.data.people(), name);
  return person && !seatOf(person, change.state.seats) ? person : undefined;
}

/** `typed` is the name that was asked for, before it was made unique. */
export function recogniseSeat(change: Change, seat: Seat, typed = seat.name): void {
  if (seat.memberId === null && !seat.vacated) seat.look = botLook(looksBeside(change, seat));
  else recognise(change, seat, typed);
}

/** Somebody who sits down on their own device takes their name back from a namesake. */
export function reclaimName(change: Change, memberId: string | null, name: string): void {
  const people = change.data.people();
  const { seats } = change.state;
  const person = personNamed(people, name);
  if (!person || seatOf(person, seats) || !isOwnDevice(change, memberId, person)) return;
  const sitters = everybodyIn(seats);
  const holder = sitters.find((seat) => isSameName(seat.name, name));
  const namesake = personWithId(people, holder?.personId);
  if (
    holder &&
    namesake?.namesake &&
    !sitters.some((seat) => isSameName(seat.name, namesake.name))
  ) {
    holder.name = namesake.name;
  }
}

/**
 * A name means a remembered person only on their own device. On any other it makes somebody new,
 * who takes `offered` or else a look that nobody has, and whom the host may say is the same.
 */
function recognise(change: Change, seat: Seat, typed: string, offered?: Look): void {
  const { state, data } = change;
  const others = state.seats.filter((other) => other !== seat);
  const isHosts = seat.memberId === HOST_ID;
  if (!isHosts) rememberFromScoreBook(change, typed);
  const people = data.people();
  const [named, numbered] = [personNamed(people, typed), personNamed(people, seat.name)];
  const namesakes = people.filter(
    ({ namesake }) => !isHosts && named && personWithId([named], namesake?.id),
  );
  const own = [named, ...namesakes, numbered].find(
    (each) => each && !seatOf(each, others) && isOwnDevice(change, seat.memberId, each),
  );
  if (own) return seatAs(change, seat, own);

  // If the one with this name is plainly here, it may yet be a remembered "Sam 2".
  const namedSeat = named && seatOf(named, others);
  const isSeated = namedSeat && (seatUnder(state, namedSeat).bot || isHere(change, namedSeat));
  const meant = isSeated && numbered && !numbered.namesake ? numbered : named;
  const isBeside = meant !== undefined && seatOf(meant, others)?.memberId === seat.memberId;
  const look = offered ?? freeLookFor(change, seat);
  const person: Person = {
    ...newPerson(unusedName(people, personNamed(people, seat.name) ? typed : seat.name), look),
    newcomer: true,
    namesake: meant && { id: meant.id, isSettled: isBeside },
  };
  Object.assign(seat, { personId: person.id, look });
  data.changePeople((now) => {
    const all = withPerson(now, person);
    const dropped = all.filter(({ newcomer }) => newcomer).slice(MOST_NEWCOMERS);
    return all.filter((each) => !dropped.includes(each));
  });
  data.linkDevice(deviceOf(change, seat.memberId), person.id);
}

/** A release knew its players only by name. Their games must not go to whoever types it first. */
function rememberFromScoreBook({ data }: Change, typed: string): void {
  const people = data.people();
  const name = !personNamed(people, typed) && data.playerNamed(typed);
  if (!name) return;
  const looks = people.map(({ look }) => look);
  data.changePeople((now) => [...now, newPerson(name, freeLook([], looks))]);
}

function unusedName(people: Person[], name: string): string {
  return numberedName(name, (each) => personNamed(people, each) !== undefined);
}

/** Whoever sat down first keeps a picture, and the other borrows one for this table. */
export function seatAs(change: Change, seat: Sitter, { id, look }: Person): void {
  const isTaken = looksBeside(change, seat).some(({ picture }) => picture === look.picture);
  seat.personId = id;
  seat.look = isTaken ? { ...look, picture: freeLookFor(change, seat).picture } : look;
}

function freeLookFor(change: Change, seat: Sitter): Look {
  const remembered = change.data.people().map(({ look }) => look);
  return freeLook(looksBeside(change, seat), remembered);
}

function looksBeside({ state }: Change, seat: Sitter): Look[] {
  return everybodyIn(state.seats).flatMap((other) =>
    other !== seat && other.look ? [other.look] : [],
  );
}

/** A renamed seat is whoever its new name means. A newcomer's old name is forgotten. */
export function recogniseRenamed(change: Change, seat: Seat): void {
  if (seat.personId === undefined) return;
  if (seat.memberId !== HOST_ID) rememberFromScoreBook(change, seat.name);
  const people = change.data.people();
  const before = personWithId(people, seat.personId);
  const named = personNamed(people, seat.name);
  const { match, seats } = change.state;
  const isPutRight = before?.newcomer && (match !== null || isRespelling(before.name, seat.name));
  if (before && (named ? named === before : isPutRight)) {
    if (before.newcomer) rememberAbout(change, seat, () => ({ name: seat.name }));
    if (!named) rememberAbout(change, seat, () => ({ namesake: undefined }));
    return;
  }
  // A game that somebody else began shows nothing about them.
  if (match?.abilities) match.abilities[seats.indexOf(seat)] = null;
  if (before?.newcomer) change.data.changePeople((now) => now.filter(({ id }) => id !== before.id));
  recognise(change, seat, seat.name, before && !before.newcomer ? undefined : seat.look);
}

/** Bne for Ben, or Benji: the same initial, and all but one of the shorter name's letters. */
function isRespelling(one: string, other: string): boolean {
  const [first, second] = [[...one.toLowerCase()], [...other.toLowerCase()]];
  const shared = first.filter((letter) => second.includes(letter));
  return first[0] === second[0] && shared.length >= Math.min(first.length, second.length) - 1;
}

/** Those who have finished a game are remembered for good, and are the first to be offered a seat. */
export function rememberPlayers(change: Change): void {
  const seats = everybodyIn(change.state.seats);
  change.data.changePeople((people) => {
    const played = [...new Set(seats.flatMap((seat) => personWithId(people, seat.personId) ?? []))];
    // Two who have played against each other are two people.
    const settled = ({ namesake }: Person): Person['namesake'] =>
      namesake && personWithId(played, namesake.id) ? { ...namesake, isSettled: true } : namesake;
    return [
      ...played.map((person) => ({ ...person, newcomer: undefined, namesake: settled(person) })),
      ...people.filter((person) => !played.includes(person)),
    ];
  });
}

export function setLook(
  change: Change,
  seat: Seat,
  { colour, picture }: Extract<MemberAction, { type: 'set-look' }>,
): Refusal | undefined {
  if (!seat.look || seat.personId === undefined) return refuse('people.botLook');
  const holder = everybodyIn(change.state.seats).find(
    (other) => other !== seat && picture !== undefined && other.look?.picture === picture,
  );
  if (holder) return refuse('people.pictureTaken', { name: holder.name });
  const changed = (look: Look): Look => ({
    colour: colour ?? look.colour,
    picture: picture ?? look.picture,
  });
  seat.look = changed(seat.look);
  rememberAbout(change, seat, ({ look }) => ({ look: changed(look) }));
}

/** Those whom the host could seat just now, with anybody who has never played last. */
export function unseatedPeople({ state }: Context, people: Person[]): HostView['people'] {
  return (state.match ? [] : people)
    .filter((person) => !seatOf(person, state.seats))
    .sort((a, b) => Number(a.newcomer ?? false) - Number(b.newcomer ?? false))
    .map(({ id, name, look }) => ({ id, name, look }));
}
