import type { LessonRecord, PupilAttempt, Roster } from '@shared/classroom/report';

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
