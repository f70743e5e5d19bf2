import type { GameId } from '@shared/games';
import type { Ability, Handicap } from '@shared/games/handicaps';
import type { ClockSetting } from '@shared/games/rule-schemas';
import type { Look } from './looks';
import { isSameName } from '@shared/text';

/** Somebody whom the host's computer remembers from one evening to the next. */
export interface Person {
  id: string;
  name: string;
  /** Other names that mean them: from before a renaming, or of people merged into them. */
  formerNames: string[];
  /** The ids of people merged into them, which older records and saved games still hold. */
  mergedIds: string[];
  look: Look;
  ability?: Ability;
  /** What the host last set for them by hand, in each game. */
  handicaps?: Partial<Record<GameId, Handicap>>;
  /** Their own time for a turn, where the host gave them another than the table's. */
  clock?: ClockSetting;
  /** Has had a seat but not yet a game, so the name may be a slip of the finger. */
  newcomer?: boolean;
  /** They gave this person's name on another device. Until it is settled, they may be that person. */
  namesake?: { id: string; isSettled: boolean };
}

/** Somebody whom a window may act for. */
export type OwnPerson = Pick<Person, 'id' | 'name' | 'look'>;

/** One of the family, with the spelling list that they last practised, if it is still there. */
export type HomePractiser = OwnPerson & { listId?: string };

/** Whoever goes by this name, or failing that, once did. */
export function personNamed(people: readonly Person[], name: string): Person | undefined {
  return (
    people.find((person) => isSameName(person.name, name)) ??
    people.find(({ formerNames }) => formerNames.some((former) => isSameName(former, name)))
  );
}

export function personWithId(people: readonly Person[], id?: string): Person | undefined {
  return people.find((person) => id !== undefined && [person.id, ...person.mergedIds].includes(id));
}

/** Who a seat or a record's player is. The name counts only where there is no id, as in a release's. */
export function personFor(
  people: readonly Person[],
  player: { name: string; personId?: string },
): Person | undefined {
  return player.personId ? personWithId(people, player.personId) : personNamed(people, player.name);
}

/** Adds a person, or replaces the one with that id. The latest to be put in comes first. */
export function withPerson(people: readonly Person[], person: Person): Person[] {
  return [person, ...people.filter(({ id }) => id !== person.id)];
}

/** The old name goes on meaning them. */
export function renamed(person: Person, name: string): Person {
  return { ...person, name, formerNames: otherNames(name, [person.name, ...person.formerNames]) };
}

/** One person of two. Where both have something, `kept` has the say. */
export function merged(kept: Person, gone: Person): Person {
  // A namesake's name was only made up to tell the two apart.
  const wasNamesake = personWithId([kept], gone.namesake?.id) !== undefined;
  const names = wasNamesake ? gone.formerNames : [gone.name, ...gone.formerNames];
  return {
    ...kept,
    ability: kept.ability ?? gone.ability,
    handicaps: { ...gone.handicaps, ...kept.handicaps },
    clock: kept.clock ?? gone.clock,
    formerNames: otherNames(kept.name, [...kept.formerNames, ...names]),
    mergedIds: [...kept.mergedIds, gone.id, ...gone.mergedIds],
    newcomer: undefined,
    namesake: personWithId([gone], kept.namesake?.id) ? gone.namesake : kept.namesake,
  };
}

function otherNames(name: string, names: readonly string[]): string[] {
  return names.filter(
    (each, at) => ![name, ...names.slice(0, at)].some((earlier) => isSameName(earlier, each)),
  );
}
