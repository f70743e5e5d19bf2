import { type Outcome, refuse, succeed } from '@shared/outcome';
import { merged, type Person, personNamed, personWithId, renamed } from '@shared/library/people';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import type { Database } from './database';
import { isDeleted } from './deletions';

// The people of the family's table. Those who are only pupils share their table, and are left alone.

interface PersonRow {
  id: string;
  name: string;
  look: string;
  ability: number | null;
  handicaps: string | null;
  former_names: string;
  merged_ids: string;
  newcomer: number;
}

const GONE = refuse('storage.personGone');

/** Latest first. Nobody, if the disk fails: the next change says why. */
export function readPeople(database: Database): Person[] {
  const sql = 'SELECT * FROM people WHERE family_order IS NOT NULL ORDER BY family_order';
  const rows = database.read(() => succeed(database.all<PersonRow>(sql)));
  return rows.ok ? rows.value.map(personFrom) : [];
}

/** Reads, alters and writes in one step, so that a table and the score book undo nothing of each other's. */
export function changePeople(
  database: Database,
  alter: (people: Person[]) => Outcome<Person[]>,
): Outcome {
  return database.write(() => {
    const before = readPeople(database);
    const after = alter(before);
    if (!after.ok) return after;
    const kept = new Set(after.value.map(({ id }) => id));
    for (const { id } of before) if (!kept.has(id)) leaveFamily(database, id);
    after.value.forEach((person, order) => savePerson(database, person, order));
    return succeed(undefined);
  });
}

/** Refused if the name means somebody else. */
export function renamePerson(database: Database, id: string, typed: string): Outcome {
  return changePeople(database, (people) => {
    const person = personWithId(people, id);
    if (!person) return GONE;
    const name = cleanText(typed, MAX_NAME_LENGTH);
    if (!name) return refuse('refused.blankName');
    const holder = personNamed(people, name) ?? person;
    if (holder !== person) return refuse('storage.nameTaken', { name, holder: holder.name });
    const kept = { ...renamed(person, name), newcomer: undefined };
    return succeed(people.map((each) => (each === person ? kept : each)));
  });
}

export function mergePeople(database: Database, keptId: string, goneId: string): Outcome {
  return changePeople(database, (people) => {
    const [kept, gone] = [personWithId(people, keptId), personWithId(people, goneId)];
    if (!kept || !gone) return GONE;
    if (kept === gone) return succeed(people);
    const others = people.filter((each) => each !== gone);
    return succeed(others.map((each) => (each === kept ? merged(kept, gone) : each)));
  });
}

function personFrom(row: PersonRow): Person {
  return {
    id: row.id,
    name: row.name,
    formerNames: JSON.parse(row.former_names),
    mergedIds: JSON.parse(row.merged_ids),
    look: JSON.parse(row.look),
    ...(row.ability !== null && { ability: row.ability }),
    ...(row.handicaps !== null && { handicaps: JSON.parse(row.handicaps) }),
    ...(row.newcomer === 1 && { newcomer: true }),
  };
}

function savePerson(database: Database, person: Person, order: number): void {
  const { id, name, look, ability, handicaps, formerNames, mergedIds, newcomer } = person;
  if (isDeleted(database, { kind: 'person', id })) return;
  database.run(
    `INSERT INTO people
       (id, name, look, ability, handicaps, former_names, merged_ids, newcomer, family_order)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE
     SET name = ?2, look = ?3, ability = ?4, handicaps = ?5, former_names = ?6, merged_ids = ?7,
       newcomer = ?8, family_order = ?9
     WHERE family_order IS NOT NULL`,
    id,
    name,
    JSON.stringify(look),
    ability ?? null,
    handicaps ? JSON.stringify(handicaps) : null,
    JSON.stringify(formerNames),
    JSON.stringify(mergedIds),
    newcomer ? 1 : 0,
    order,
  );
}

/** A pupil keeps their place in the class, and their results. */
function leaveFamily(database: Database, id: string): void {
  database.run('UPDATE people SET family_order = NULL WHERE id = ?', id);
  database.run('DELETE FROM people WHERE id = ? AND id NOT IN (SELECT person_id FROM pupils)', id);
}
