import type { LanguageId } from '@shared/languages';
import type { Activity, SpellingWord } from '@shared/languages/spelling';
import type { DatedAttempt } from '@shared/spelling/standing';
import type { Database } from './database';
import { settleStandings, WAS_TRIED } from './standings';

// A person's goes, whether or not they were in a lesson, and the list that they practise at home.

const WEEKS_SHOWN = 12;

export interface Go extends DatedAttempt {
  key: string;
  at: Activity;
  language: LanguageId;
}

function goesWhere(database: Database, clause: string, ...values: (string | null)[]): Go[] {
  // A term has hundreds of goes, which the driver is slow to hand over row by row.
  const found = database.get<{ goes: string }>(
    `SELECT json_group_array(json_object(
       'key', key, 'at', activity, 'language', language, 'word', word, 'day', day,
       'tries', json(tries), 'helped', json(iif(helped, 'true', 'false'))
     )) AS goes FROM (SELECT * FROM attempts WHERE ${clause})`,
    ...values,
  );
  return JSON.parse(found?.goes ?? '[]') as Go[];
}

export function readGo(database: Database, lessonId: string | null, key: string): Go | undefined {
  return goesWhere(database, 'lesson_id IS ? AND key = ?', lessonId, key)[0];
}

export function goesOn(database: Database, personId: string, day: string): Go[] {
  return goesWhere(database, 'person_id = ? AND day = ? ORDER BY n', personId, day);
}

export function goesInLesson(database: Database, personId: string, lessonId: string): Go[] {
  return goesWhere(database, 'lesson_id = ? AND +person_id = ? ORDER BY n', lessonId, personId);
}

/** Those that were tried in the weeks that end with their latest, oldest first. */
export function goesOfLatestWeeks(database: Database, personId: string): Go[] {
  const theirs = `person_id = ?1 AND ${WAS_TRIED}`;
  return goesWhere(
    database,
    `${theirs} AND day >= (
       SELECT date(day, '-${WEEKS_SHOWN * 7 - 1} days', 'weekday 1') FROM attempts
       WHERE ${theirs} ORDER BY day DESC LIMIT 1
     ) ORDER BY day, n`,
    personId,
  );
}

export function dropHomeGo(database: Database, key: string): void {
  database.run('DELETE FROM attempts WHERE lesson_id IS NULL AND key = ?', key);
}

/** For a go outside any lesson. It replaces any with the same key, and becomes the latest. */
export function saveHomeGo(
  database: Database,
  personId: string,
  { key, at, language, word, tries, helped, day }: Go,
  asked: SpellingWord,
): void {
  dropHomeGo(database, key);
  database.run(
    `INSERT INTO attempts (key, person_id, activity, language, word, tries, helped, day, asked)
     SELECT ?, id, ?, ?, ?, ?, ?, ?, ? FROM people WHERE id = ?`,
    ...[key, at, language, word, JSON.stringify(tries), Number(helped), day],
    ...[JSON.stringify(asked), personId],
  );
  settleStandings(database, personId);
}

export function lastListOf(database: Database, personId: string): string | undefined {
  const sql = 'SELECT list_id AS id FROM practice_lists WHERE person_id = ?';
  return database.get<{ id: string }>(sql, personId)?.id;
}

export function rememberList(database: Database, personId: string, listId: string): void {
  database.run('REPLACE INTO practice_lists VALUES (?, ?)', personId, listId);
}
