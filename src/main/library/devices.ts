import { type Access, allows } from '@shared/api/call';
import type { OwnPerson } from '@shared/library/people';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { peopleOfDevice } from '@main/storage/devices';
import { readPeople, readPerson } from '@main/storage/people';

interface Asker {
  access: Access;
  deviceId?: string;
}

/**
 * The person's present id, which a merge may have changed, if the caller may act for them. The
 * refusal is the same whether or not there is such a person.
 */
export function actingFor(database: Database, caller: Asker, personId: string): Outcome<string> {
  const id = readPerson(database, personId)?.id;
  const isAllowed =
    id && (allows(caller.access, 'host') || peopleOfDevice(database, caller.deviceId).includes(id));
  return isAllowed ? succeed(id) : refuse('people.notYours');
}

/** A device's own people. The host's windows are offered the family, and not every pupil. */
export function peopleOf(database: Database, caller: Asker): OwnPerson[] {
  const people = allows(caller.access, 'host')
    ? readPeople(database)
    : peopleOfDevice(database, caller.deviceId).flatMap((id) => readPerson(database, id) ?? []);
  return people.map(({ id, name, look }) => ({ id, name, look }));
}
