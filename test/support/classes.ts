import type { Database } from '@main/storage/database';
import { addPlayedWord, saveAttempt, saveLesson } from '@main/storage/lessons';
import { saveRoster } from '@main/storage/rosters';
import type { LessonRecord, PupilAttempt, Roster } from '@shared/classroom/report';
import { succeed } from '@shared/outcome';
import { valueOf } from './outcomes';

const look = { colour: 'coral', picture: 'cat' } as const;

/** Each pupil's id is their name in lower case. */
export function rosterOf(...names: string[]): Roster {
  const pupils = names.map((name) => ({ id: name.toLowerCase(), name, look }));
  return { id: 'oak', name: 'Oak', pupils };
}

/** A go is written "ada friend: freind friend", with a "?" anywhere for help. */
export function lessonOf(day: number, goes: string[]): LessonRecord {
  const attempts = goes.map((go, at): PupilAttempt => {
    const [pupilId = '', word = '', ...tries] = go.match(/\w+/g) ?? [];
    return { key: String(at), pupilId, at: 'table', word, tries, helped: go.includes('?') };
  });
  return {
    id: `day-${day}`,
    startedAt: new Date(2030, 2, day, 9, 30).toISOString(),
    language: 'en',
    listName: `List ${day}`,
    list: [
      { word: 'cafe', spelling: 'café', sentence: 'We met at the café.' },
      { word: 'friend', spelling: 'friend', sentence: null },
      { word: 'island', spelling: 'island', sentence: null },
    ],
    attempts,
    played: [],
  };
}

/** Puts a class and its earlier lessons into a database. */
export function saveClass(database: Database, roster: Roster, lessons: LessonRecord[] = []) {
  const saved = database.write(() => {
    saveRoster(database, roster);
    for (const lesson of lessons) {
      saveLesson(database, roster.id, lesson);
      for (const attempt of lesson.attempts) saveAttempt(database, lesson.id, attempt);
      for (const word of lesson.played) addPlayedWord(database, lesson.id, null, word);
    }
    return succeed(undefined);
  });
  valueOf(saved);
}
