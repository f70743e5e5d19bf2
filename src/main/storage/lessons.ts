import type {
  GroupList,
  LessonRecord,
  LessonSummary,
  PupilAttempt,
} from '@shared/classroom/report';
import type { LessonList, Pupil } from '@shared/classroom/views';
import { type LanguageId, languageIn } from '@shared/languages';
import type { Activity, Attempt } from '@shared/languages/spelling';
import type { Database } from './database';
import { attemptFrom, type AttemptRow, settleStandings, WAS_TRIED } from './standings';

// A class's lessons and their results. Each result is saved with the move or answer that made it.

/** A lesson, apart from its results. */
export type Lesson = Omit<LessonRecord, 'attempts' | 'played' | 'groupLists'>;

export type PlayedWord = LessonRecord['played'][number];

/** A condition on `lessons`. One in which nothing was played is neither shown nor kept. */
export const HAS_RESULTS = `(
  EXISTS (SELECT 1 FROM attempts WHERE lesson_id = lessons.id) OR
  EXISTS (SELECT 1 FROM archived_attempts WHERE lesson_id = lessons.id) OR
  EXISTS (SELECT 1 FROM played_words WHERE lesson_id = lessons.id))`;

/** Those of this year, and of archived ones. */
const ALL_ATTEMPTS = `(
  SELECT n, key, person_id, lesson_id, activity, word, tries, helped FROM attempts UNION ALL
  SELECT n, key, person_id, lesson_id, activity, word, tries, helped FROM archived_attempts)`;

/** Enough to tell a word that a pupil has often met from one that they have seldom met. */
const EARLIER_GOES = 3;

/** Oldest first. */
export function listLessons(database: Database, classId: string): LessonSummary[] {
  const rows = database.all<Omit<LessonSummary, 'tried'> & { tried: number }>(
    `SELECT id, started_at AS startedAt,
       concat_ws(' · ', nullif(list_name, ''), (
         SELECT group_concat(name, ' · ' ORDER BY name) FROM lesson_lists WHERE lesson_id = lessons.id
       )) AS listName,
       EXISTS (SELECT 1 FROM ${ALL_ATTEMPTS} WHERE lesson_id = lessons.id AND ${WAS_TRIED}) AS tried
     FROM lessons WHERE class_id = ? AND ${HAS_RESULTS} ORDER BY started_at, rowid`,
    classId,
  );
  return rows.map((row) => ({ ...row, tried: row.tried === 1 }));
}

export function readLesson(database: Database, id: string): LessonRecord | undefined {
  const lesson = database.get<Omit<Lesson, 'list'> & { list: string }>(
    `SELECT id, started_at AS startedAt, language, list_name AS listName, list
     FROM lessons WHERE id = ?`,
    id,
  );
  if (!lesson) return undefined;
  const groupLists = readGroupLists(database, id);
  return {
    ...lesson,
    list: JSON.parse(lesson.list),
    ...(groupLists.length > 0 && { groupLists }),
    attempts: lessonAttempts(database, id),
    played: playedWords(database, id).map(({ word, spelling, times }) => ({
      word,
      ...(spelling && { spelling }),
      times,
    })),
  };
}

function readGroupLists(database: Database, lessonId: string): GroupList[] {
  const rows = database.all<Record<keyof GroupList, string>>(
    `SELECT name, list AS words, (
       SELECT json_group_array(person_id) FROM lesson_pupils
       WHERE lesson_id = ?1 AND list_id = lesson_lists.list_id) AS pupilIds
     FROM lesson_lists WHERE lesson_id = ?1 ORDER BY name`,
    lessonId,
  );
  return rows.map(({ name, words, pupilIds }) => ({
    name,
    words: JSON.parse(words),
    pupilIds: JSON.parse(pupilIds),
  }));
}

/** All of them, or those of one activity, oldest first. */
export function lessonAttempts(database: Database, id: string, at?: Activity): PupilAttempt[] {
  const attempts = database.all<AttemptRow<PupilAttempt>>(
    `SELECT key, person_id AS pupilId, activity AS at, word, tries, helped
     FROM ${ALL_ATTEMPTS} WHERE lesson_id = ? AND activity = coalesce(?, activity) ORDER BY n`,
    id,
    at ?? null,
  );
  return attempts.map(attemptFrom);
}

/** Each word once, in the order that they were first laid, with who laid it then. */
export function playedWords(
  database: Database,
  lessonId: string,
): { word: string; spelling: string | null; times: number; pupilId: string | null }[] {
  return database.all(
    `SELECT word, spelling, sum(times) AS times, person_id AS pupilId, min(n) AS first
     FROM played_words WHERE lesson_id = ? GROUP BY word ORDER BY first`,
    lessonId,
  );
}

/**
 * One person's goes in this lesson, and their last few at each of these words before it, oldest
 * first. So a list that is used all year costs no more than a new one.
 */
export function recentAttempts(
  database: Database,
  personId: string,
  lesson: Lesson,
  words: readonly string[],
): Attempt[] {
  const rows = database.all<AttemptRow<Attempt>>(
    `SELECT word, tries, helped FROM attempts WHERE n IN (
       SELECT n FROM attempts WHERE lesson_id = ?1 AND +person_id = ?2
       UNION
       SELECT earlier.n FROM json_each(?3) AS listed CROSS JOIN attempts AS earlier ON earlier.n IN (
         SELECT n FROM attempts WHERE person_id = ?2 AND word = listed.value AND language = ?4
         AND ${WAS_TRIED} AND lesson_id IS NOT ?1 ORDER BY n DESC LIMIT ${EARLIER_GOES})
     ) ORDER BY n`,
    ...[lesson.id, personId, JSON.stringify(words), languageIn(lesson).id],
  );
  return rows.map(attemptFrom);
}

/** That of the class's latest lesson. */
export function latestLanguage(database: Database, classId: string): LanguageId | undefined {
  const sql = `SELECT language FROM lessons WHERE class_id = ? AND ${HAS_RESULTS}
    ORDER BY started_at DESC, rowid DESC`;
  return database.get<{ language: LanguageId }>(sql, classId)?.language;
}

export function hasResults(database: Database, lessonId: string): boolean {
  return (
    database.get(`SELECT 1 FROM lessons WHERE id = ? AND ${HAS_RESULTS}`, lessonId) !== undefined
  );
}

export function hasTried(database: Database, personId: string): boolean {
  const sql = `SELECT 1 FROM attempts WHERE person_id = ? AND ${WAS_TRIED}`;
  return database.get(sql, personId) !== undefined;
}

export function hasAttempt(database: Database, lessonId: string, key: string): boolean {
  const sql = 'SELECT 1 FROM attempts WHERE lesson_id = ? AND key = ?';
  return database.get(sql, lessonId, key) !== undefined;
}

export function dealtWords(database: Database, lessonId: string): Set<string> {
  const sql = 'SELECT DISTINCT word FROM attempts WHERE lesson_id = ?';
  return new Set(database.all<{ word: string }>(sql, lessonId).map(({ word }) => word));
}

export function dropEmptyLessons(database: Database): void {
  database.run(`DELETE FROM lessons WHERE NOT ${HAS_RESULTS}`);
}

export function saveLesson(database: Database, classId: string, lesson: Lesson): void {
  database.run(
    `INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
     SET language = excluded.language, list_name = excluded.list_name, list = excluded.list`,
    lesson.id,
    classId,
    new Date(lesson.startedAt).toISOString(),
    languageIn(lesson).id,
    lesson.listName,
    JSON.stringify(lesson.list),
  );
}

/** A pupil with no `listId` has the lesson's own list. */
export function saveLessonLists(
  database: Database,
  lessonId: string,
  lists: LessonList[],
  pupils: (Pupil & { listId?: string })[],
): void {
  database.run('DELETE FROM lesson_lists WHERE lesson_id = ?', lessonId);
  for (const { id, name, words } of lists) {
    const sql = 'INSERT INTO lesson_lists SELECT id, ?, ?, ? FROM lessons WHERE id = ?';
    database.run(sql, id, name, JSON.stringify(words), lessonId);
  }
  for (const { id, spellingGroup = null, listId = null } of pupils) {
    const sql = 'REPLACE INTO lesson_pupils SELECT id, ?, ?, ? FROM lessons WHERE id = ?';
    database.run(sql, id, spellingGroup, listId, lessonId);
  }
}

/** Replaces any with the same key, and becomes the latest. With no day, it has its lesson's. */
export function saveAttempt(database: Database, lessonId: string, attempt: PupilAttempt): void {
  const { key, pupilId, at, word, tries, helped, day = null } = attempt;
  // REPLACE would not tell the standing of the go that it removes.
  database.run('DELETE FROM attempts WHERE lesson_id = ? AND key = ?', lessonId, key);
  database.run(
    `INSERT INTO attempts (key, person_id, lesson_id, activity, language, word, tries, helped, day)
     SELECT ?, people.id, lessons.id, ?, language, ?, ?, ?, coalesce(?, date(started_at, 'localtime'))
     FROM lessons, people WHERE lessons.id = ? AND people.id = ?`,
    ...[key, at, word, JSON.stringify(tries), Number(helped), day, lessonId, pupilId],
  );
  settleStandings(database, pupilId);
}

export function addPlayedWord(
  database: Database,
  lessonId: string,
  pupilId: string | null,
  { word, spelling, times }: PlayedWord,
): void {
  database.run(
    `INSERT INTO played_words (lesson_id, person_id, word, spelling, times)
     SELECT id, (SELECT id FROM people WHERE id = ?), ?, ?, ? FROM lessons WHERE id = ?`,
    ...[pupilId, word, spelling ?? null, times, lessonId],
  );
}

/** The keys of the goes that a pupil had under their own name, and that nobody has moved. */
export function ownKeys(database: Database, lessonId: string, pupilId: string): string[] {
  const sql = 'SELECT key FROM attempts WHERE lesson_id = ? AND +person_id = ?';
  const keys = database.all<{ key: string }>(sql, lessonId, pupilId).map(({ key }) => key);
  return keys.filter((key) => key.endsWith(`/${pupilId}`));
}

/** Removes these goes, and returns them in their order. */
export function takeAttempts(database: Database, lessonId: string, keys: string[]): PupilAttempt[] {
  const from = 'FROM attempts WHERE lesson_id = ? AND key IN (SELECT value FROM json_each(?))';
  const values = [lessonId, JSON.stringify(keys)];
  const sql = `SELECT key, person_id AS pupilId, activity AS at, word, tries, helped, day ${from} ORDER BY n`;
  const rows = database.all<AttemptRow<PupilAttempt>>(sql, ...values);
  database.run(`DELETE ${from}`, ...values);
  return rows.map(attemptFrom);
}

/** Makes the words that a pupil laid nobody's. Returns what `creditPlayedWords` knows them by. */
export function takePlayedWords(database: Database, lessonId: string, pupilId: string): number[] {
  const sql = `UPDATE played_words SET person_id = NULL
    WHERE lesson_id = ? AND person_id = ? RETURNING n`;
  return database.all<{ n: number }>(sql, lessonId, pupilId).map(({ n }) => n);
}

export function creditPlayedWords(database: Database, words: number[], pupilId: string): void {
  const sql = 'UPDATE played_words SET person_id = ? WHERE n IN (SELECT value FROM json_each(?))';
  database.run(sql, pupilId, JSON.stringify(words));
}

/** No table or round has such a key, so none can save over the go. */
const RETIRED_KEY = 'hex(randomblob(8))';

export function retireKey(database: Database, lessonId: string, key: string): void {
  const sql = `UPDATE attempts SET key = ${RETIRED_KEY} WHERE lesson_id = ? AND key = ?`;
  database.run(sql, lessonId, key);
}

/** To nobody, they are deleted. */
export function moveLessonResults(
  database: Database,
  lessonId: string,
  fromId: string,
  toId: string | null,
): void {
  const theirs = 'WHERE lesson_id = ? AND person_id = ?';
  const run = (sql: string, ...values: string[]): unknown =>
    database.run(`${sql} ${theirs}`, ...values, lessonId, fromId);
  if (toId === null) {
    run('DELETE FROM attempts');
    run('DELETE FROM played_words');
  } else {
    run(`UPDATE attempts SET person_id = ?, key = ${RETIRED_KEY}`, toId);
    run('UPDATE played_words SET person_id = ?', toId);
  }
}
