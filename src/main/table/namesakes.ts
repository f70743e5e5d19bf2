import { type Person, personWithId } from '@shared/library/people';
import { type Refusal, refuse } from '@shared/outcome';
import type { HostView } from '@shared/protocol/views';
import { isSameName } from '@shared/text';
import { takeUpHelp } from './fairness';
import { personAt, rememberAbout, seatAs, seatOf } from './remembering';
import { removeSeats } from './seats';
import { attemptId } from './spelling';
import {
  type Change,
  type Context,
  everybodyIn,
  holdsSeat,
  HOST_ID,
  isHere,
  isOnSharedDevice,
  type Member,
  type Seat,
  seatUnder,
  type Sitter,
} from './state';

// "Is this Ana?": a name that the host knows, on a device that may or may not be hers.

/** Whether the seat's person is here on a device of their own, and so would not come on another. */
function isSettledIn(context: Context, sitter: Sitter): boolean {
  const seat = seatUnder(context.state, sitter);
  const isBorrowing = sitter.memberId === HOST_ID || isOnSharedDevice(context.state, seat);
  return !seat.bot && isHere(context, sitter) && !isBorrowing;
}

/** Who a seat's player may be. Not somebody who plainly has another seat. */
function personMeant(context: Context, people: Person[], seat: Sitter): Person | undefined {
  const { namesake } = personWithId(people, seat.personId) ?? {};
  const person = namesake?.isSettled ? undefined : personWithId(people, namesake?.id);
  if (!person || seat.memberId === null) return undefined;
  const other = seatOf(person, context.state.seats);
  return other && (context.state.match || isSettledIn(context, other)) ? undefined : person;
}

export function namesakeQuestions(context: Context, people: Person[]): HostView['namesakes'] {
  return everybodyIn(context.state.seats).flatMap((seat) => {
    const person = personMeant(context, people, seat);
    if (!person) return [];
    const hasSeat = seatOf(person, context.state.seats) !== undefined;
    return [{ seatId: seat.id, name: person.name, hasSeat }];
  });
}

/** A question that is no longer there was settled by the first of two taps. */
export function settleNamesake(change: Change, seat: Sitter, isSame: boolean): Refusal | undefined {
  const { state, data, effects } = change;
  const meant = personMeant(change, data.people(), seat);
  if (!meant || seat.personId === undefined) return undefined;
  if (!isSame) {
    rememberAbout(change, seat, () => ({ namesake: { id: meant.id, isSettled: true } }));
    // The state is as it was, and only an effect has the views sent.
    effects.push(() => undefined);
    return undefined;
  }

  const merged = data.mergePeople(meant.id, seat.personId);
  if (!merged.ok) return merged;
  const person = personAt(change, seat);
  if (!person) return refuse('storage.personGone');
  const old = seatOf(meant, state.seats);
  if (old) {
    // They keep their place at the table, and all that the host chose for it.
    Object.assign(old, { memberId: seat.memberId, personId: person.id });
    const kept = seatUnder(state, old);
    kept.bot = null;
    delete kept.botStays;
    removeSeats(state, (other) => other === seat);
    return undefined;
  }
  if (!state.match && !everybodyIn(state.seats).some(({ name }) => isSameName(name, person.name))) {
    seat.name = person.name;
  }
  seatAs(change, seat, person);
  const held = seatUnder(state, seat);
  if (state.match && !held.teammate) takeOverMatch(change, held, person);
}

/** The deal was made without their ability, so the game cannot test it. */
function takeOverMatch(change: Change, seat: Seat, person: Person): void {
  const { state } = change;
  const { match, seats } = state;
  takeUpHelp(change, seat);
  if (match?.abilities) match.abilities[seats.indexOf(seat)] = null;
  for (const attempt of match?.spelling?.attempts ?? []) {
    if (!personWithId([person], attempt.personId)) continue;
    Object.assign(attempt, { personId: person.id, id: attemptId(state, attempt.round, seat) });
  }
}

/** A watcher under the seat's name, or a device that has taken the place of the seat's own. */
function claims({ state }: Context, member: Member, seat: Sitter): boolean {
  const isBot = seat.memberId === null && !seatUnder(state, seat).vacated;
  if (member.id === HOST_ID || isBot) return false;
  if (seat.memberId === member.replaces) return true;
  return !holdsSeat(state, member.id) && isSameName(member.name, seat.name);
}

/** The seats whose people seem to have come on another device. */
export function returners(context: Context): HostView['returners'] {
  const { state, presence } = context;
  const here = state.members.filter(({ id }) => presence.isConnected(id));
  const isLeft = (seat: Sitter): boolean =>
    seatUnder(state, seat).bot !== null || !isHere(context, seat);
  return everybodyIn(state.seats).flatMap((seat) =>
    here
      .filter((member) => claims(context, member, seat))
      .filter(({ wantsSeat }) => isLeft(seat) || (wantsSeat && !isSettledIn(context, seat)))
      .map(({ id }) => ({ seatId: seat.id, name: seat.name, memberId: id })),
  );
}

/** Giving a seat to a device that claims it is the host's word that it is theirs. */
export function recogniseReturner(change: Change, seat: Sitter, member: Member): void {
  const { data, presence } = change;
  if (!claims(change, member, seat)) return;
  // Whoever shared the device that has gone may have come too.
  if (seat.memberId && !presence.isConnected(seat.memberId)) member.replaces = seat.memberId;
  const person = personAt(change, seat);
  if (person) data.linkDevice(member.deviceId, person.id);
}
