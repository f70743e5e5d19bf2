import type { InLanguage } from '@shared/languages';
import type { Activity, Attempt, SpellingWord } from '@shared/languages/spelling';
import type { Pupil } from './views';

export interface PupilAttempt extends Attempt {
  /** The same for as long as it is the same go, so that hearing of it twice counts it once. */
  key: string;
  pupilId: string;
  at: Activity;
  /** On the host's calendar. A lesson's record leaves it out. */
  day?: string;
}

/** A list that some pupils had in place of the lesson's own. */
export interface GroupList {
  name: string;
  words: SpellingWord[];
  pupilIds: string[];
}

/** What one lesson found out. */
export interface LessonRecord extends InLanguage {
  id: string;
  startedAt: string;
  listName: string;
  list: SpellingWord[];
  groupLists?: GroupList[];
  attempts: PupilAttempt[];
  /** The words that pupils laid, with how often, for the poster. */
  played: { word: string; spelling?: string; times: number }[];
}

/** Enough to choose a lesson by. Its `listName` names all the lesson's lists. */
export interface LessonSummary extends Pick<LessonRecord, 'id' | 'startedAt' | 'listName'> {
  /** Somebody tried to spell a word in it. */
  tried: boolean;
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
