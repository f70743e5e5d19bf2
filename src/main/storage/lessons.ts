import type { LessonRecord, PupilAttempt } from '@shared/classroom/report';
import { languageIn } from '@shared/languages';
import type { Database } from './database';

// A class's lessons and their results. Each result is saved with the move or answer that made it.

/** A lesson, apart from its results. */
export type Lesson = Omit<LessonRecord, 'attempts' | 'played'>;

export type PlayedWord = LessonRecord['played'][number];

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

/** Replaces any with the same key, and becomes the latest. */
export function saveAttempt(database: Database, lessonId: string, attempt: PupilAttempt): void {
  const { key, pupilId, at, word, tries, helped } = attempt;
  database.run(
    `REPLACE INTO attempts (key, person_id, lesson_id, activity, language, word, tries, helped)
     SELECT ?, people.id, lessons.id, ?, language, ?, ?, ?
     FROM lessons, people WHERE lessons.id = ? AND people.id = ?`,
    ...[key, at, word, JSON.stringify(tries), Number(helped), lessonId, pupilId],
  );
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
