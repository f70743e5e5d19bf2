import type { SeatView, YouView } from '@shared/protocol/views';
import type { RecordedPlayer, RecordedSeat } from './game-record';

/** Who sits in a seat of a view or a record: a team's two people, or else the seat's one. */
export function peopleIn<Seat extends { team?: readonly unknown[] }>(
  seat: Seat,
): readonly (Seat | NonNullable<Seat['team']>[number])[] {
  return seat.team ?? [seat];
}

/** Those in these seats who play on this device. */
export function ownPeople(seats: readonly SeatView[], you: YouView): NonNullable<SeatView['team']> {
  return seats.flatMap(peopleIn).filter(({ memberId }) => memberId === you.memberId);
}

const AND = ' & ';

/** The same in every locale, as any name is. Somebody who has been deleted has none. */
export function jointName(people: readonly { name: string }[]): string {
  return people.flatMap(({ name }) => name || []).join(AND);
}

/** What a sentence about these seats needs, for its verb to agree with a team's name too. */
export function asSubject(names: string[]): { names: string[]; count: number; people: number } {
  return { names, count: names.length, people: names.flatMap((name) => name.split(AND)).length };
}

/** A record's seat with each of its people changed. A team's name and look follow from theirs. */
export function withPeople(
  seat: RecordedSeat,
  change: (person: RecordedPlayer, place: number) => RecordedPlayer,
): RecordedSeat {
  const team = seat.team?.map(change);
  return team ? { ...seat, name: jointName(team), look: team[0]?.look, team } : change(seat, 0);
}
