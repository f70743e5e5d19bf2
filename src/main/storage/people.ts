import type { ClockSetting } from '@shared/games/rule-schemas';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { merged, type Person, personNamed, personWithId, renamed } from '@shared/library/people';
import { cleanName, isBlankName } from '@shared/text';
import type { Database } from './database';
import { isDeleted } from './deletions';
import { moveDiaries } from './diaries';

// The people of the family's table. Those who are only pupils are reached only by their ids.

interface PersonRow {
  id: string;
  name: string;
  look: string;
  ability: number | null;
  handicaps: string | null;
  clock: ClockSetting | null;
  former_names: string;
  merged_ids: string;
  newcomer: number;
  namesake: string | null;
}

const GONE = refuse('storage.personGone');

/** Latest first. Nobody, if the disk fails: the next change says why. */
export function readPeople(database: Database): Person[] {
  const sql = 'SELECT * FROM people WHERE family_order IS NOT NULL ORDER BY family_order';
  const rows = database.read(() => succeed(database.all<PersonRow>(sql)));
  return rows.ok ? rows.value.map(personFrom) : [];
}

/** False if the disk fails, as `readPeople` then finds nobody. */
export function hasUnsettledNamesake(database: Database): boolean {
  const sql = `SELECT 1 FROM people WHERE namesake NOT NULL AND namesake ->> 'isSettled' IS NOT 1`;
  const found = database.read(() => succeed(database.get(sql)));
  return found.ok && found.value !== undefined;
}

/** Anybody, by their id or by that of somebody who was merged into them. */
export function readPerson(database: Database, id: string): Person | undefined {
  const row =
    database.get<PersonRow>('SELECT * FROM people WHERE id = ?', id) ??
    database.get<PersonRow>(
      'SELECT people.* FROM people, json_each(merged_ids) WHERE value = ?',
      id,
    );
  return row && personFrom(row);
}

export function isInFamily(database: Database, id: string): boolean {
  const sql = 'SELECT 1 FROM people WHERE id = ? AND family_order NOT NULL';
  return database.get(sql, id) !== undefined;
}

/** Whether nothing is kept of a pupil but their place on a register: no result, record or device. */
export function isBlankSlate(database: Database, id: string): boolean {
  return !isInFamily(database, id) && !hasRows(database, id, ['pupils', 'lesson_pupils']);
}

/** Whether they have done anything outside games and lessons, such as a puzzle. */
export function hasOwnRecord(database: Database, id: string): boolean {
  const others = [
    'pupils',
    'device_people',
    'attempts',
    'archived_attempts',
    'standings',
    'played_words',
    'lesson_pupils',
  ];
  return hasRows(database, id, others);
}

function hasRows(database: Database, id: string, except: string[]): boolean {
  return referencesToPeople(database).some(
    ({ table, column }) =>
      !except.includes(table) && database.get(`SELECT 1 FROM ${table} WHERE ${column} = ?`, id),
  );
}

interface Reference {
  table: string;
  column: string;
}

/** Read from the schema, so that no new table can be forgotten. */
function referencesToPeople(database: Database): Reference[] {
  return database.all(
    `SELECT tables.name AS "table", keys."from" AS "column"
     FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
     WHERE tables.type = 'table' AND keys."table" = 'people'`,
  );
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
    const dropped = before.filter(({ id }) => !kept.has(id));
    // Somebody with a record is no slip of the finger, though they have finished no game.
    const spared = dropped.filter(({ id, newcomer }) => newcomer && hasOwnRecord(database, id));
    for (const person of dropped) if (!spared.includes(person)) leaveFamily(database, person.id);
    const all = [...after.value, ...spared.map((person) => ({ ...person, newcomer: undefined }))];
    all.forEach((person, order) => savePerson(database, person, order));
    return succeed(undefined);
  });
}

/** Refused if the name means somebody else. */
export function renamePerson(database: Database, id: string, typed: string): Outcome {
  return changePeople(database, (people) => {
    const person = personWithId(people, id);
    if (!person) return GONE;
    const name = cleanName(typed);
    if (isBlankName(name)) return refuse('refused.blankName');
    const holder = personNamed(people, name) ?? person;
    if (holder !== person) return refuse('storage.nameTaken', { name, holder: holder.name });
    const kept = { ...renamed(person, name), newcomer: undefined };
    return succeed(people.map((each) => (each === person ? kept : each)));
  });
}

/**
 * Every merge of two people comes here. `keptId` is of the family's table, or with `classmates` a
 * pupil, and has the say where both have something. Gives the id that they have from now on.
 */
export function mergePeople(
  database: Database,
  keptId: string,
  goneId: string,
  { classmates = false } = {},
): Outcome<string> {
  return database.write(() => {
    const [kept, gone] = [readPerson(database, keptId), readPerson(database, goneId)];
    if (!kept || !gone || !(classmates || isInFamily(database, kept.id))) return GONE;
    if (kept.id === gone.id) return succeed(kept.id);
    const inOneClass = `SELECT 1 FROM pupils WHERE person_id IN (?, ?)
      GROUP BY class_id HAVING count(*) > 1`;
    if (!classmates && database.get(inOneClass, kept.id, gone.id))
      return refuse('people.classmates');

    // A lesson under way knows its pupils by their ids, so there the pupil's id is the one to last.
    const inLesson = `SELECT 1 FROM pupils JOIN hosted ON class_id = state ->> 'classId'
      WHERE kind = 'room' AND person_id = ?`;
    const goneLasts = !classmates && database.get(inLesson, gone.id);
    const [id, oldId] = goneLasts ? [gone.id, kept.id] : [kept.id, gone.id];
    // The family keeps its name for them, and each register its own.
    const isOnlyGoneInFamily = isInFamily(database, gone.id) && !isInFamily(database, kept.id);
    const [first, second] = isOnlyGoneInFamily ? [gone, kept] : [kept, gone];
    const both = isInFamily(database, second.id) ? second : { ...second, name: first.name };
    const person = merged(first, both);
    const mergedIds = [first.id, ...person.mergedIds].filter((each) => each !== id);

    const sql = 'SELECT family_order AS "order" FROM people WHERE id = ?';
    const order = database.get<{ order: number | null }>(sql, first.id)?.order ?? null;
    const keepName = 'UPDATE pupils SET register_name = coalesce(register_name, ?)';
    database.run(`${keepName} WHERE person_id = ?`, second.name, second.id);
    moveDiaries(database, id, oldId);
    moveRows(database, oldId, id);
    database.run('DELETE FROM people WHERE id = ?', oldId);
    database.run('UPDATE people SET family_order = ? WHERE id = ?', order, id);
    savePerson(database, { ...person, id, mergedIds }, order);
    return succeed(id);
  });
}

/** Where both have a row with the same key, that of `toId` stays. */
function moveRows(database: Database, fromId: string, toId: string): void {
  for (const { table, column } of referencesToPeople(database)) {
    database.run(`UPDATE OR IGNORE ${table} SET ${column} = ? WHERE ${column} = ?`, toId, fromId);
  }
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
    ...(row.clock !== null && { clock: row.clock }),
    ...(row.newcomer === 1 && { newcomer: true }),
    ...(row.namesake !== null && { namesake: JSON.parse(row.namesake) }),
  };
}

function savePerson(database: Database, person: Person, order: number | null): void {
  const { id, name, look, ability, handicaps, formerNames, mergedIds, newcomer, namesake } = person;
  if (isDeleted(database, { kind: 'person', id })) return;
  database.run(
    `INSERT INTO people
       (id, name, look, ability, handicaps, former_names, merged_ids, newcomer, family_order,
        namesake, clock)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE
     SET name = ?2, look = ?3, ability = ?4, handicaps = ?5, former_names = ?6, merged_ids = ?7,
       newcomer = ?8, family_order = ?9, namesake = ?10, clock = ?11
     WHERE family_order IS NOT NULL OR ?9 IS NULL`,
    id,
    name,
    JSON.stringify(look),
    ability ?? null,
    handicaps ? JSON.stringify(handicaps) : null,
    JSON.stringify(formerNames),
    JSON.stringify(mergedIds),
    newcomer ? 1 : 0,
    order,
    namesake ? JSON.stringify(namesake) : null,
    person.clock ?? null,
  );
}

/** A pupil keeps their place in the class, and their results. */
function leaveFamily(database: Database, id: string): void {
  database.run('UPDATE people SET family_order = NULL WHERE id = ?', id);
  database.run('DELETE FROM people WHERE id = ? AND id NOT IN (SELECT person_id FROM pupils)', id);
}
