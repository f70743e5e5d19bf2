import type { Roster } from '@shared/classroom/report';
import type { ClassSummary, Pupil } from '@shared/classroom/views';
import { byName } from '@shared/text';
import type { Database } from './database';
import { HAS_RESULTS } from './lessons';
import { isInFamily } from './people';

// Classes and their pupils. A pupil is a person with a place on a class's roster.

interface PupilRow {
  id: string;
  name: string;
  look: string;
  ability: number | null;
  handicap: string | null;
  spellingGroup: string | null;
}

/** By name, without their archived years. */
export function listClasses(database: Database): ClassSummary[] {
  const classes = database.all<ClassSummary>(
    `SELECT id, name,
       (SELECT count(*) FROM pupils WHERE class_id = classes.id) AS pupils,
       (SELECT count(*) FROM lessons WHERE class_id = classes.id AND ${HAS_RESULTS}) AS lessons
     FROM classes WHERE archived_at IS NULL`,
  );
  return classes.sort(byName);
}

export function readRoster(database: Database, id: string): Roster | undefined {
  const found = database.get<{ name: string }>('SELECT name FROM classes WHERE id = ?', id);
  const rows = database.all<PupilRow>(
    `SELECT id, coalesce(register_name, name) AS name, look, ability, handicap,
       spelling_group AS spellingGroup
     FROM pupils JOIN people ON id = person_id
     WHERE class_id = ? ORDER BY position`,
    id,
  );
  return found && { id, name: found.name, pupils: rows.map(pupilFrom) };
}

function pupilFrom({ id, name, look, ability, handicap, spellingGroup }: PupilRow): Pupil {
  return {
    id,
    name,
    look: JSON.parse(look),
    ...(ability !== null && { ability }),
    ...(handicap !== null && { handicap: JSON.parse(handicap) }),
    ...(spellingGroup !== null && { spellingGroup }),
  };
}

/** Adds the class and its pupils, or brings them up to date. It takes nobody off. */
export function saveRoster(database: Database, { id, name, pupils }: Roster): void {
  database.run(
    'INSERT INTO classes (id, name) VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name',
    ...[id, name],
  );
  for (const [position, pupil] of pupils.entries()) {
    database.run(
      `INSERT INTO people (id, name, look, ability) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET name = iif(family_order IS NULL, excluded.name, name), look = excluded.look,
         ability = excluded.ability`,
      ...[pupil.id, pupil.name, JSON.stringify(pupil.look), pupil.ability ?? null],
    );
    const handicap = pupil.handicap ? JSON.stringify(pupil.handicap) : null;
    const registerName = isInFamily(database, pupil.id) ? pupil.name : null;
    database.run(
      'REPLACE INTO pupils VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, pupil.id, position, handicap, registerName, pupil.spellingGroup ?? null],
    );
  }
}

/** With no `spellingGroup`, it is the class's own. */
export interface ChosenList {
  listId: string;
  spellingGroup?: string;
}

export function readChosenLists(database: Database, classId: string): ChosenList[] {
  const found = database.get<{ lists: string }>('SELECT lists FROM classes WHERE id = ?', classId);
  return found ? JSON.parse(found.lists) : [];
}

export function saveChosenLists(database: Database, classId: string, lists: ChosenList[]): void {
  database.run('UPDATE classes SET lists = ? WHERE id = ?', JSON.stringify(lists), classId);
}

/** For a name that was typed by mistake. Anybody else is deleted for good. */
export function dropPupil(database: Database, id: string): void {
  database.run('DELETE FROM people WHERE id = ?', id);
}
