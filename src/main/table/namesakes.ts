import { type Person, personWithId } from '@shared/library/people';
import { type Refusal, refuse } from '@shared/outcome';
import type { HostView } from '@shared/protocol/views';
import { isSameName } from '@shared/text';
import { setHandicap } from './handicaps';
import { deviceOf, personAt, rememberAbout, seatAs, seatOf } from './remembering';
import { removeSeats } from './seats';
import { attemptId } from './spelling';
import { type Change, type Context, HOST_ID, isPresent, type Seat } from './state';

// "Is this Ana?": a remembered name on a device that the host does not know as theirs.

/** Who a seat's player may be. Not somebody who plainly has another seat. */
function personMeant(context: Context, people: Person[], seat: Seat): Person | undefined {
  const { namesake } = personWithId(people, seat.personId) ?? {};
  const person = namesake?.isSettled ? undefined : personWithId(people, namesake?.id);
  if (!person || seat.memberId === null) return undefined;
  const other = seatOf(person, context.state.seats);
  return other && (context.state.match || isPresent(context, other)) ? undefined : person;
}

export function namesakeQuestions(context: Context, people: Person[]): HostView['namesakes'] {
  return context.state.seats.flatMap((seat) => {
    const person = personMeant(context, people, seat);
    return person ? [{ seatId: seat.id, name: person.name }] : [];
  });
}

/** A question that is no longer there was settled by the first of two taps. */
export function settleNamesake(change: Change, seat: Seat, isSame: boolean): Refusal | undefined {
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
  removeSeats(state, (other) => other === old);
  if (!state.match && !state.seats.some(({ name }) => isSameName(name, person.name))) {
    seat.name = person.name;
  }
  seatAs(change, seat, person);
  if (state.match) takeOverMatch(change, seat, person);
}

/** Their help begins at once. Cards and points were settled at the deal, without their ability. */
function takeOverMatch({ state }: Change, seat: Seat, person: Person): void {
  const { match, seats, rules } = state;
  const { hints, safeTries } = { ...seat.handicap, ...person.handicaps?.[rules.game] };
  setHandicap(state, seat, { ...seat.handicap, hints, safeTries });
  if (match?.abilities) match.abilities[seats.indexOf(seat)] = null;
  for (const attempt of match?.spelling?.attempts ?? []) {
    if (!personWithId([person], attempt.personId)) continue;
    Object.assign(attempt, { personId: person.id, id: attemptId(state, attempt.round, seat) });
  }
}

/** Giving a seat to a watcher who came under its name is the host's word that it is them. */
export function recogniseReturner(change: Change, seat: Seat, memberId: string): void {
  const { state, data } = change;
  const member = state.members.find(({ id }) => id === memberId);
  const person = personAt(change, seat);
  const isWatcher = memberId !== HOST_ID && !state.seats.some((each) => each.memberId === memberId);
  if (!member || !person || !isWatcher || !isSameName(member.name, seat.name)) return;
  data.linkDevice(deviceOf(change, memberId), person.id);
}
