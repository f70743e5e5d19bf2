import { expect, test } from 'vitest';
import { deleteForGood } from '@main/storage/deletions';
import { changePeople, hasUnsettledNamesake, readPeople } from '@main/storage/people';
import { readRoster, saveRoster } from '@main/storage/rosters';
import { type Person, withPerson } from '@shared/library/people';
import { succeed } from '@shared/outcome';
import { testDatabase } from '../../support/database';
import { valueOf } from '../../support/outcomes';

const look = { colour: 'coral', picture: 'cat' } as const;
const ANA: Person = { id: 'ana', name: 'Ana', formerNames: [], mergedIds: [], look };
const BEN: Person = {
  id: 'ben',
  name: 'Ben',
  formerNames: ['Benny'],
  mergedIds: ['benny'],
  look,
  ability: 2,
  handicaps: { wordspiel: { extraCards: -2 } },
  newcomer: true,
};

function family(...people: Person[]) {
  const database = testDatabase();
  const change = (alter: (people: Person[]) => Person[]) =>
    valueOf(changePeople(database, (present) => succeed(alter(present))));
  change(() => people);
  return { database, change };
}

test('people come back whole and in order, and one who is left out goes', () => {
  const { database, change } = family(ANA, BEN);
  change((people) => withPerson(people, BEN));
  expect(readPeople(database)).toEqual([BEN, ANA]);
  change(() => [ANA]);
  expect(database.all('SELECT id FROM people')).toEqual([{ id: 'ana' }]);
});

test('no change to the family harms a pupil', () => {
  const { database, change } = family(ANA);
  const pupils = [ANA, BEN].map(({ id, name }) => ({ id, name, look }));
  const roster = { id: 'class', name: 'Year 4', pupils };
  saveRoster(database, roster);
  expect(readPeople(database)).toEqual([ANA]);
  change(() => [{ ...BEN, name: 'Somebody else' }]);
  expect(readPeople(database)).toEqual([]);
  expect(readRoster(database, 'class')).toEqual(roster);
});

test('somebody who was deleted is not remembered again', () => {
  const { database, change } = family(ANA, BEN);
  valueOf(deleteForGood(database, [{ kind: 'person', id: 'ana' }]));
  change((people) => withPerson(people, ANA));
  expect(readPeople(database)).toEqual([BEN]);
});

test('a namesake is unsettled until the host has said who they are', () => {
  const { database, change } = family(ANA, BEN);
  expect(hasUnsettledNamesake(database)).toBe(false);
  change(() => [ANA, { ...BEN, namesake: { id: 'ana', isSettled: false } }]);
  expect(hasUnsettledNamesake(database)).toBe(true);
  change(() => [ANA, { ...BEN, namesake: { id: 'ana', isSettled: true } }]);
  expect(hasUnsettledNamesake(database)).toBe(false);
});
