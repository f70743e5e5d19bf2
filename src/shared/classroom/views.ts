import type { BotLevel } from '@shared/games/bots';
import type { GameId, HouseRules } from '@shared/games';
import type { Ability, Handicap } from '@shared/games/handicaps';
import type { InLanguage, LanguageId } from '@shared/languages';
import type { Look } from '@shared/library/looks';
import type { Invitation, Knock } from '@shared/protocol/door';
import type { Message } from '@shared/i18n';
import type { SpellingWord } from '@shared/languages/spelling';
import type { WordListSummary } from '@shared/languages/words';
import type { PupilDictation, ProjectorDictation, TeacherDictation } from './dictation';

export const MAX_PUPILS = 40;

/** All that one device may know of a room. Each role's view is built up on its own. */
export type RoomView = VisitorView | PupilView | TeacherView | ProjectorView;

interface CommonView {
  language: LanguageId;
  roomId: string;
  /** The class's name, or empty while the teacher has yet to choose one. */
  name: string;
  /** "Eyes on me": every table is paused, and every pupil's screen is covered. */
  paused: boolean;
}

export interface Pupil {
  id: string;
  name: string;
  look: Look;
  ability?: Ability;
  /** Their handicap and their help, for whichever game is played. */
  handicap?: Handicap;
  /** As the register or the teacher calls it. Red and RED are one group. */
  spellingGroup?: string;
}

/** A device that has yet to say who it is. */
export interface VisitorView extends CommonView {
  role: 'visitor';
  /** False until the teacher has chosen a class. */
  open: boolean;
  /** Picking a name that is `taken` asks the teacher. */
  names: { pupilId: string; name: string; look: Look; taken: boolean }[];
  /** The ids of those among them whose own device this is. */
  own: string[];
  /** The name for which this device is waiting on the teacher. */
  askedFor: string | null;
  /** Why it is here again: it was removed, or refused, or its pupil moved to another device. */
  notice: Message | null;
}

/** The way to one of the room's tables: a `hello` with this token, at `tablePath(tableId)`. */
export interface TablePass {
  tableId: string;
  token: string;
}

export interface PupilView extends CommonView {
  role: 'pupil';
  pupil: Pick<Pupil, 'id' | 'name' | 'look'>;
  /** This device is known as theirs, and so may be shown their record. */
  isKnown: boolean;
  handRaised: boolean;
  game: GameId;
  /** Whom they play with, once the class has been dealt into tables. */
  group: { number: number; names: string[] } | null;
  /** While their table has a game, running or just finished. */
  pass: TablePass | null;
  dictation: PupilDictation | null;
  practice: PupilPractice | null;
}

/** The pupil is to practise. The words come by the practice calls, made on the room's socket. */
export interface PupilPractice {
  /** Tells this sitting from an earlier one. */
  id: string;
  /** `early` while their game is over and other tables play on, and `over` in the finale. */
  phase: 'class' | 'early' | 'over';
}

/** The whole class's practice. It says nothing of any one pupil or list. */
export interface ClassPractice {
  id: string;
  /** How many words the class is to spell together. `spelled` may go past it. */
  goal: number;
  spelled: number;
  /** As this view was sent. It stands still while the room is `paused`. Null with no time set. */
  msLeft: number | null;
  /** The finale. */
  over: boolean;
}

export interface PupilStatus extends Pupil {
  /** `absent` has not joined this lesson; `away` has, but is not connected. */
  presence: 'absent' | 'present' | 'away';
  handRaised: boolean;
  /** They have joined on a device that is not known as theirs. `confirm-devices` says that it is. */
  isOnNewDevice: boolean;
  /** They have long done nothing, they keep missing their word, or a bot has their seat. */
  stuck: 'slow' | 'spelling' | 'stand-in' | null;
  groupId: string | null;
  /** In this lesson's practice: the words that they have tried, and those right first time. */
  practised: { words: number; firstTime: number };
}

/** The pupils of one table, and how their game is going. */
export interface GroupView {
  id: string;
  /** Counted from 1. */
  number: number;
  pupilIds: string[];
  bots: number;
  phase: 'waiting' | 'playing' | 'over';
  /** It is playing, and will stop when this round ends. */
  finishing: boolean;
  /** From 0 to 1. */
  progress: number;
  /** Why this table alone has stopped. */
  trouble: Message | null;
  /** For looking in: it can only watch. */
  pass: TablePass | null;
}

export interface LessonPlan {
  rules: HouseRules;
  tableSize: number;
  /** The level of the bots that fill each table up, or null for none. */
  bots: BotLevel | null;
}

/** This week's words. */
export interface LessonList extends InLanguage {
  id: string;
  name: string;
  words: SpellingWord[];
  /** Those that cannot be played, such as *don't*, each with the reason. */
  leftOut: { text: string; why: Message }[];
}

/** Pupils who share a list, wherever they sit. */
export interface SpellingGroupView {
  name: string;
  pupilIds: string[];
  /** Null if they have the class's. */
  list: LessonList | null;
}

export interface ClassSummary {
  id: string;
  name: string;
  pupils: number;
  lessons: number;
}

/** A year of the open class that has ended. Its results are read by its id, as a class's are. */
export interface ArchivedYear {
  id: string;
  endedAt: string;
  /** It is the latest, and the class has gained neither a result nor a pupil since. */
  canReopen: boolean;
}

/** A device that waits for the teacher to give it a name. */
export interface ClaimView {
  id: string;
  name: string;
  /**
   * The name is `new` to the register, is asked for `late`, or is `taken` by another device. `name`
   * is one that the family filter refuses, or that she has removed.
   */
  why: 'new' | 'late' | 'taken' | 'name';
}

export interface TeacherView extends CommonView {
  role: 'teacher';
  invite: Invitation;
  knocks: Knock[];
  projectorToken: string;
  classes: ClassSummary[];
  /** Latest first. */
  years: ArchivedYear[];
  classId: string | null;
  lessonId: string;
  wordLists: WordListSummary[];
  /** The class's: for each pupil whose group has none, or who is in no group. */
  list: LessonList | null;
  /** By name. */
  spellingGroups: SpellingGroupView[];
  plan: LessonPlan;
  pupils: PupilStatus[];
  groups: GroupView[];
  claims: ClaimView[];
  /** Tries whose device has given up this name, and has no other yet. */
  unnamed: { id: string; name: string }[];
  /** It changes whenever results are moved or discarded. */
  corrections: number;
  dictation: TeacherDictation | null;
  practice: ClassPractice | null;
  /** What this computer could not read or save. */
  troubles: Message[];
}

/** Whether there are words to ask: the class's, or any group's. */
export function hasWords({ list, spellingGroups }: TeacherView): boolean {
  return list !== null || spellingGroups.some((group) => group.list);
}

/** It names nobody's score, rank or help. */
export interface ProjectorView extends CommonView {
  role: 'projector';
  invite: Invitation;
  /** Who has joined. */
  pupils: Pick<Pupil, 'name' | 'look'>[];
  groups: { number: number; names: string[] }[];
  /**
   * Of the tables that have begun, and null if none has. It is the whole class's, since each
   * table's would tell who is last. `share` is from 0 to 1.
   */
  progress: { share: number; tables: number; finished: number } | null;
  /** How many words, and how many of the list's, the class has laid in this lesson. */
  words: number;
  listWords: number;
  /** The latest good words. None is on the list, which others may still have to spell. */
  goodWords: { word: string; spelling?: string; name: string }[];
  /** The spellings of list words that everybody who has them has met, with all lists mixed. */
  metWords: string[];
  dictation: ProjectorDictation | null;
  practice: ClassPractice | null;
}
