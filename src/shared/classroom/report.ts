import type { InLanguage } from '@shared/languages';
import type { Attempt, SpellingWord } from '@shared/languages/spelling';
import type { Pupil } from './views';

export interface PupilAttempt extends Attempt {
  /** The same for as long as it is the same go, so that hearing of it twice counts it once. */
  key: string;
  pupilId: string;
  at: 'table' | 'dictation';
}

/** What one lesson found out. */
export interface LessonRecord extends InLanguage {
  id: string;
  startedAt: string;
  listName: string;
  list: SpellingWord[];
  attempts: PupilAttempt[];
  /** The words that pupils laid, with how often, for the poster. */
  played: { word: string; spelling?: string; times: number }[];
}

/** A class, as the teacher's computer remembers it. */
export interface ClassRecord {
  id: string;
  name: string;
  pupils: Pupil[];
  /** Oldest first. */
  lessons: LessonRecord[];
}

/** A class apart from its results. */
export type Roster = Omit<ClassRecord, 'lessons'>;

/**
 * The class with this lesson in its place. Nothing is kept of a pupil who is not on the roster,
 * nor of a lesson in which nothing was played.
 */
export function withLesson(
  { id, name, pupils }: Roster,
  earlier: readonly LessonRecord[],
  lesson?: LessonRecord,
): ClassRecord {
  const ids = new Set(pupils.map((pupil) => pupil.id));
  const lessons = [...earlier.filter((each) => each.id !== lesson?.id), ...(lesson ? [lesson] : [])]
    .map((each) => ({ ...each, attempts: each.attempts.filter((go) => ids.has(go.pupilId)) }))
    .filter(({ attempts, played }) => attempts.length + played.length > 0)
    .sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
  return { id, name, pupils, lessons };
}
