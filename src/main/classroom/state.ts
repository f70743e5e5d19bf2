import type { HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { type LanguageId, languageIn, languageOf } from '@shared/languages';
import type { Message } from '@shared/i18n';
import type { Refusal } from '@shared/outcome';
import type { PupilAttempt } from '@shared/classroom/report';
import type { ClaimView, LessonList, LessonPlan, Pupil } from '@shared/classroom/views';
import { type Door, type DoorState, shutDoor } from '@main/runtime/door';
import { newId, newToken } from '@main/runtime/tokens';
import type { Services as TableServices } from '@main/table/state';
import type { Draft } from '@main/runtime/store';
import type { Database } from '@main/storage/database';
import type { Lesson } from '@main/storage/lessons';
import type { Dictation, StoppedWord } from './dictation';
import type { Group } from './groups';
import type { Practice } from './practice';

/** All that a room needs to carry on after a restart, apart from its tables and results. */
export interface RoomState extends DoorState {
  id: string;
  teacherToken: string;
  /** How often the door's secret has changed. A visitor's token is good until it does. */
  doorRound?: number;
  /** Null until the teacher has chosen a class. */
  class: { id: string; name: string } | null;
  /** The whole class, whether here today or not. */
  pupils: Pupil[];
  /** Those who have joined this lesson, in the order that they came. */
  attendance: Attendance[];
  claims: Claim[];
  unnamed?: UnnamedWork[];
  /** How often the teacher has moved or discarded results. */
  corrections?: number;
  /** Why a device has lost its name, or was refused one. */
  notices: { deviceId: string; why: Message }[];
  /** Typed names that the teacher has taken off. Only she can let one back. */
  barredNames: string[];
  plan: LessonPlan;
  /** The class's, for whoever has no group's. */
  list: LessonList | null;
  groupLists?: { spellingGroup: string; list: LessonList }[];
  /** "Eyes on me". */
  paused: boolean;
  groups: Group[];
  /** Who has sat together in this lesson, by pupil id. */
  earlierGroups: string[][];
  dictation: Dictation | null;
  /** The words that the all-at-once round has revealed, since it last began the list. */
  revealedWords: string[];
  stoppedWords?: StoppedWord[];
  practice?: Practice | null;
  lesson: Lesson;
}

export interface Attendance {
  pupilId: string;
  /** The one device that is this pupil. It changes when the teacher allows a claim. */
  deviceId: string;
  /** The id of that device's token for this host. */
  lastingId?: string;
  handRaised: boolean;
  /** They typed a name that the class did not have. */
  typed: boolean;
  /** The device was not theirs before this lesson. `id` is that of its token for this host. */
  newDevice?: { id: string; isLinked: boolean };
  /** The goes that the pupil had in this lesson before this child took the name. */
  earlierKeys?: string[];
}

/** What a child did under a name that was not theirs. It goes to the next that their device has. */
export interface UnnamedWork {
  /** It stands for a pupil's id at their table and in the all-at-once round. */
  id: string;
  deviceId: string;
  /** The pupil whose name they had. */
  formerId: string;
  /** They gave that name up themselves, and nobody has had it since. */
  mayTakeBack?: boolean;
  /** They had added that name to the class. */
  typed: boolean;
  lessonId: string;
  handRaised: boolean;
  attempts: PupilAttempt[];
  playedWords: number[];
}

/** A device, by its id in this room and by that of its token for this host, which outlasts the room. */
export interface Asker {
  deviceId: string;
  lastingId?: string;
}

/** A device's request for a name that only the teacher can grant. */
export interface Claim extends Asker {
  id: string;
  name: string;
  /** Null for a name that is not on the register. */
  pupilId: string | null;
  /** Why it waits, if no device has the name. */
  why?: ClaimView['why'];
}

const USUAL_TABLE_SIZE = 4;

export function newRoom(rules: HouseRules, timeOfDay: number): RoomState {
  return {
    id: newId(),
    teacherToken: newToken(),
    ...shutDoor(),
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
    dictation: null,
    revealedWords: [],
    lesson: newLesson(timeOfDay, languageOf(rules).id),
  };
}

export function newLesson(timeOfDay: number, language: LanguageId): Lesson {
  const startedAt = new Date(timeOfDay).toISOString();
  return { id: newId(), startedAt, language, listName: '', list: [] };
}

/** For a lesson with no results yet. The lists in the old language are dropped. */
export function setLanguage(state: RoomState, id: LanguageId): void {
  if (languageIn(state.lesson).id === id) return;
  state.plan.rules = withLanguage(state.plan.rules, id);
  state.list = null;
  state.groupLists = [];
  state.revealedWords = [];
  Object.assign(state.lesson, { language: id, listName: '', list: [] });
}

export interface Services extends TableServices {
  database: Database;
  mostPupils: number;
}

/** Who is connected just now. It is not in the state. */
export interface Presence {
  isConnected(deviceId: string): boolean;
}

/** A room, with all that its rules need to know of the world. */
export interface Context extends Services {
  state: RoomState;
  presence: Presence;
  door: Door;
  /** What the teacher has to know and pupils must not: the latest message on each subject. */
  troubles: Map<string, Message>;
}

/** A copy of the room that an action alters in place. Nobody sees it until it has been saved. */
export interface Change extends Context, Draft<RoomState> {
  /** Somebody is deleted for good, so the data folder must be purged of them. */
  erases?: boolean;
}

export type Alteration = (change: Change) => Refusal | undefined;

export function pupilOf({ pupils }: Pick<RoomState, 'pupils'>, pupilId: string): Pupil | undefined {
  return pupils.find(({ id }) => id === pupilId);
}

export function attendanceOf({ attendance }: RoomState, pupilId: string): Attendance | undefined {
  return attendance.find((each) => each.pupilId === pupilId);
}

export function isUnnamed({ unnamed = [] }: RoomState, id: string): boolean {
  return unnamed.some((work) => work.id === id);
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
