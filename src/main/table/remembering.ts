import type { MemberAction } from '@shared/protocol/client-messages';
import { botLook, freeLook, type Look } from '@shared/library/looks';
import { type Refusal, refuse } from '@shared/outcome';
import {
  type Person,
  personFor,
  personNamed,
  personWithId,
  withPerson,
} from '@shared/library/people';
import type { HostView } from '@shared/protocol/views';
import { newId } from '@main/runtime/tokens';
import type { Change, Context, Seat } from './state';

// Who sits in each seat, and what the host's computer remembers of them.

/** Anybody who can join can make up names, so only the latest of those without a game are saved. */
const MOST_NEWCOMERS = 20;

/** Undefined for a bot. */
export function personAt({ data }: Pick<Context, 'data'>, seat: Seat): Person | undefined {
  return seat.personId === undefined ? undefined : personFor(data.people(), seat);
}

/** Alters what is remembered of a seat's person. */
export function rememberAbout(
  change: Change,
  seat: Seat,
  patch: (person: Person) => Partial<Person>,
): void {
  change.data.changePeople((people) => {
    const person = personFor(people, seat);
    if (!person || seat.personId === undefined) return people;
    return people.map((each) => (each === person ? { ...person, ...patch(person) } : each));
  });
}

/** Whether this name means somebody who has one of these seats, under whatever spelling. */
export function meansSomebodyIn(people: Person[], name: string, seats: readonly Seat[]): boolean {
  const person = personNamed(people, name);
  return person !== undefined && isSeated(people, person, seats);
}

function isSeated(people: Person[], person: Person, seats: readonly Seat[]): boolean {
  return seats.some((seat) => seat.personId !== undefined && personFor(people, seat) === person);
}

/** Gives a look and a person to each seat without: a new one, or one in a game that the release saved. */
export function recogniseSeats(change: Change): void {
  for (const seat of change.state.seats) {
    if (seat.look) continue;
    if (seat.memberId === null && !seat.vacated) seat.look = botLook(looksBeside(change, seat));
    else recognise(change, seat);
  }
}

/** Somebody new takes `offered`, or else a look that nobody else has. */
function recognise(change: Change, seat: Seat, offered?: Look): void {
  const people = change.data.people();
  const beside = looksBeside(change, seat);
  const free = freeLook(
    beside,
    people.map(({ look }) => look),
  );
  const others = change.state.seats.filter((other) => other !== seat);
  const known = personNamed(people, seat.name);
  if (known && !isSeated(people, known, others)) {
    // Whoever sat down first keeps the picture, and the other borrows one for this table.
    const isTaken = beside.some(({ picture }) => picture === known.look.picture);
    seat.personId = known.id;
    seat.look = isTaken ? { ...known.look, picture: free.picture } : known.look;
    return;
  }

  const [id, look] = [newId(), offered ?? free];
  Object.assign(seat, { personId: id, look });
  const person: Person = {
    id,
    name: seat.name,
    formerNames: [],
    mergedIds: [],
    look,
    newcomer: true,
  };
  change.data.changePeople((now) => {
    const all = withPerson(now, person);
    const dropped = all.filter(({ newcomer }) => newcomer).slice(MOST_NEWCOMERS);
    return all.filter((each) => !dropped.includes(each));
  });
}

function looksBeside({ state }: Change, seat: Seat): Look[] {
  return state.seats.flatMap((other) => (other !== seat && other.look ? [other.look] : []));
}

/** A renamed seat is whoever its new name means. A newcomer's old name was a slip, and is forgotten. */
export function recogniseRenamed(change: Change, seat: Seat): void {
  if (seat.personId === undefined) return;
  const people = change.data.people();
  const before = personWithId(people, seat.personId);
  const named = personNamed(people, seat.name);
  if (before && (named ? named === before : before.newcomer)) {
    if (before.newcomer) rememberAbout(change, seat, () => ({ name: seat.name }));
    return;
  }
  // A game that somebody else began shows nothing about them.
  const { match, seats } = change.state;
  if (match?.abilities) match.abilities[seats.indexOf(seat)] = null;
  if (before?.newcomer) change.data.changePeople((now) => now.filter(({ id }) => id !== before.id));
  recognise(change, seat, before && !before.newcomer ? undefined : seat.look);
}

/** Those who have finished a game are remembered for good, and are the first to be offered a seat. */
export function rememberPlayers(change: Change): void {
  const seats = change.state.seats.filter(({ personId }) => personId !== undefined);
  change.data.changePeople((people) => {
    const played = new Set(seats.flatMap((seat) => personFor(people, seat) ?? []));
    return [
      ...[...played].map((person) => ({ ...person, newcomer: undefined })),
      ...people.filter((person) => !played.has(person)),
    ];
  });
}

export function setLook(
  change: Change,
  seat: Seat,
  { colour, picture }: Extract<MemberAction, { type: 'set-look' }>,
): Refusal | undefined {
  if (!seat.look || seat.personId === undefined) return refuse('people.botLook');
  const holder = change.state.seats.find(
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
export function unseatedPeople({ state, data }: Context): HostView['people'] {
  const people = state.match ? [] : data.people();
  return people
    .filter((person) => !isSeated(people, person, state.seats))
    .sort((a, b) => Number(a.newcomer ?? false) - Number(b.newcomer ?? false))
    .map(({ id, name, look }) => ({ id, name, look }));
}
