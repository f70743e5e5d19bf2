import { freeLook, type Look } from '@shared/library/looks';
import { type HomePractiser, type Person, personNamed, withPerson } from '@shared/library/people';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import { newId } from '@main/runtime/tokens';
import { changePeople, readPeople } from '@main/storage/people';
import { lastListOf } from '@main/storage/practice';
import { findWordList, type Shelves } from './spelling-lists';

// Joining the family's people, which takes a seat at a table or a first practice.

export function newPerson(name: string, look: Look): Person {
  return { id: newId(), name, formerNames: [], mergedIds: [], look };
}

/** Those with a list come first. */
export function practisers(shelves: Shelves): HomePractiser[] {
  return readPeople(shelves.database)
    .map((person) => asPractiser(shelves, person))
    .sort((one, other) => Number(!one.listId) - Number(!other.listId));
}

export function addPractiser(shelves: Shelves, typed: string): Outcome<HomePractiser> {
  const name = cleanText(typed, MAX_NAME_LENGTH);
  if (!name) return refuse('refused.blankName');
  const people = readPeople(shelves.database);
  const known = personNamed(people, name);
  if (known) return succeed(asPractiser(shelves, known));

  const looks = people.map(({ look }) => look);
  const person = newPerson(name, freeLook([], looks));
  const saved = changePeople(shelves.database, (now) => succeed(withPerson(now, person)));
  return saved.ok ? succeed(asPractiser(shelves, person)) : saved;
}

function asPractiser(shelves: Shelves, { id, name, look }: Person): HomePractiser {
  const listId = lastListOf(shelves.database, id);
  return { id, name, look, ...(listId && findWordList(shelves, listId).ok && { listId }) };
}
