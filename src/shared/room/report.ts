import type { Attempt, SpellingWord } from '@shared/spelling';
import type { Pupil } from './views';

export interface PupilAttempt extends Attempt {
  /** The same for as long as it is the same go, so that hearing of it twice counts it once. */
  key: string;
  pupilId: string;
  at: 'table' | 'dictation';
}

/** What one lesson found out. */
export interface LessonRecord {
  id: string;
  startedAt: string;
  listName: string;
  list: SpellingWord[];
  attempts: PupilAttempt[];
  /** The words that pupils laid, with how often, for the poster. */
  played: { word: string; times: number }[];
}

/** A class, as the teacher's computer remembers it. */
export interface ClassRecord {
  id: string;
  name: string;
  pupils: Pupil[];
  /** Oldest first. */
  lessons: LessonRecord[];
}
