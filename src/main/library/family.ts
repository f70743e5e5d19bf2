import { freeLook, type Look } from '@shared/library/looks';
import { type HomePractiser, type Person, personNamed, withPerson } from '@shared/library/people';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanName, isBlankName } from '@shared/text';
import { newId } from '@main/runtime/tokens';
import { changePeople, readPeople } from '@main/storage/people';
import { lastListOf } from '@main/storage/practice';
import { findWordList, type ListSources } from './spelling-lists';

// Joining the family's people, which takes a seat at a table or a first practice.

export function newPerson(name: string, look: Look): Person {
  return { id: newId(), name, formerNames: [], mergedIds: [], look };
}

/** Those with a list come first. */
export function practisers(sources: ListSources): HomePractiser[] {
  return readPeople(sources.database)
    .map((person) => asPractiser(sources, person))
    .sort((one, other) => Number(!one.listId) - Number(!other.listId));
}

export function addPractiser(sources: ListSources, typed: string): Outcome<HomePractiser> {
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');
  const people = readPeople(sources.database);
  const known = personNamed(people, name);
  if (known) return succeed(asPractiser(sources, known));

  const looks = people.map(({ look }) => look);
  const person = newPerson(name, freeLook([], looks));
  const saved = changePeople(sources.database, (now) => succeed(withPerson(now, person)));
  return saved.ok ? succeed(asPractiser(sources, person)) : saved;
}

function asPractiser(sources: ListSources, { id, name, look }: Person): HomePractiser {
  const listId = lastListOf(sources.database, id);
  return { id, name, look, ...(listId && findWordList(sources, listId).ok && { listId }) };
}
