import type { HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { type LanguageId, languageIn, naming } from '@shared/languages';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { LessonRecord } from '@shared/classroom/report';
import type { LessonList, LessonPlan, Pupil } from '@shared/classroom/views';
import { newId, newToken } from '@main/runtime/tokens';
import type { Services as TableServices } from '@main/table/state';
import type { Dictation } from './dictation';
import type { Group, GroupGame } from './groups';
import type { GoodWord } from './results';

/** All that a room needs to carry on after a restart, apart from its tables' games. Plain JSON. */
export interface RoomState {
  id: string;
  teacherToken: string;
  /** Null until the teacher has chosen a class. */
  class: { id: string; name: string } | null;
  /** The whole class, whether here today or not. */
  pupils: Pupil[];
  /** Those who have joined this lesson, in the order that they came. */
  attendance: Attendance[];
  claims: Claim[];
  /** Why a device has lost its name, or was refused one. */
  notices: { deviceId: string; why: Message }[];
  /** Typed names that the teacher has taken off. Only she can let one back. */
  barredNames: string[];
  plan: LessonPlan;
  list: LessonList | null;
  /** "Eyes on me". */
  paused: boolean;
  groups: Group[];
  /** Who has sat together in this lesson, by pupil id. */
  earlierGroups: string[][];
  /** Games that their groups have left, and whose last results the lesson has yet to take. */
  endedGames: GroupGame[];
  /** Latest first. */
  goodWords: GoodWord[];
  dictation: Dictation | null;
  /** Those whose spelling the all-at-once round has shown, on its present way through the list. */
  revealedWords: string[];
  lesson: LessonRecord;
}

export interface Attendance {
  pupilId: string;
  /** The one device that is this pupil. It changes when the teacher allows a claim. */
  deviceId: string;
  handRaised: boolean;
  /** They typed a name that the class did not have. */
  typed: boolean;
}

/** A device's wish for a name that only the teacher can grant. */
export interface Claim {
  id: string;
  deviceId: string;
  name: string;
  /** Who has the name. Null if the family filter refused it. */
  pupilId: string | null;
}

const USUAL_TABLE_SIZE = 4;

export function newRoom(rules: HouseRules, timeOfDay: number): RoomState {
  return {
    id: newId(),
    teacherToken: newToken(),
    class: null,
    pupils: [],
    attendance: [],
    claims: [],
    notices: [],
    barredNames: [],
    plan: { rules, tableSize: USUAL_TABLE_SIZE, bots: null },
    list: null,
    paused: false,
    groups: [],
    earlierGroups: [],
    endedGames: [],
    goodWords: [],
    dictation: null,
    revealedWords: [],
    lesson: newLesson(timeOfDay),
  };
}

export function newLesson(timeOfDay: number): LessonRecord {
  const startedAt = new Date(timeOfDay).toISOString();
  return { id: newId(), startedAt, listName: '', list: [], attempts: [], played: [] };
}

/** For a lesson with no results yet. Whatever was in the old language is put away. */
export function setLanguage(state: RoomState, id: LanguageId): void {
  if (languageIn(state.lesson).id === id) return;
  state.plan.rules = withLanguage(state.plan.rules, id);
  state.list = null;
  state.goodWords = [];
  state.revealedWords = [];
  delete state.lesson.language;
  Object.assign(state.lesson, naming(id), { listName: '', list: [] });
}

export interface Services extends TableServices {
  /** Where the classes and the word lists are kept. */
  dataDir: string;
  mostPupils: number;
  /** Files and clears away any lesson of this class that another room has left saved. */
  endSavedLessonsOf(classId: string): Outcome;
}

/** Who is connected just now. It is not in the state. */
export interface Presence {
  isConnected(deviceId: string): boolean;
}

/** A room, with all that its rules need to know of the world. */
export interface Context extends Services {
  state: RoomState;
  presence: Presence;
  /** What the teacher has to know and pupils must not: the latest message on each subject. */
  troubles: Map<string, Message>;
}

/** A copy of the room that an action alters in place. Nobody sees it until it has been saved. */
export interface Change extends Context {
  /** All that it does outside the state. These run once it has been saved, or not at all. */
  effects: (() => void)[];
  /** The classes' files must follow. */
  classesChanged?: boolean;
  /** Somebody is deleted for good, so no earlier line of the journal may stay. */
  erases?: boolean;
}

export function pupilOf({ pupils }: RoomState, pupilId: string): Pupil | undefined {
  return pupils.find(({ id }) => id === pupilId);
}

export function attendanceOf({ attendance }: RoomState, pupilId: string): Attendance | undefined {
  return attendance.find((each) => each.pupilId === pupilId);
}

/** Those who have joined this lesson, connected or not. */
export function joinedPupils(state: RoomState): Pupil[] {
  const joined = new Set(state.attendance.map(({ pupilId }) => pupilId));
  return state.pupils.filter(({ id }) => joined.has(id));
}

export function isPresent({ state, presence }: Context, pupilId: string): boolean {
  const attendance = attendanceOf(state, pupilId);
  return attendance !== undefined && presence.isConnected(attendance.deviceId);
}
