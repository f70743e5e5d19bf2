import type { PracticeAction } from '@shared/classroom/actions';
import type { PupilAttempt } from '@shared/classroom/report';
import type { ClassPractice, Pupil, PupilPractice, PupilStatus } from '@shared/classroom/views';
import { markOf, wasSpelled } from '@shared/languages/marks';
import { sum } from '@shared/lists';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Practiser } from '@main/runtime/ports';
import { newId } from '@main/runtime/tokens';
import { lessonAttempts } from '@main/storage/lessons';
import { stopDictation } from './dictation';
import { groupOf, isPlaying } from './groups';
import { awaitsTeacher } from './own-devices';
import { listOf, listsIn, listsInUse } from './spelling-groups';
import {
  type Attendance,
  type Change,
  type Context,
  joinedPupils,
  pupilOf,
  type RoomState,
} from './state';

// Practice as a class's activity. The room says who may practise, and the practice calls do the rest.

export interface Practice {
  id: string;
  goal: number;
  /** The words that had been spelled in this lesson's practice before this sitting. */
  spelledBefore: number;
  /** Null with no time set. */
  msLeft: number | null;
  /** When `msLeft` was true, by the room's clock. Null while the time stands still. */
  chargedAt: number | null;
  over: boolean;
}

const MINUTE_MS = 60_000;
/** The time left is saved this often, so a crash gives back no more. */
const CHARGE_EVERY_MS = 10_000;
/** A child who takes 20 seconds a try, and needs two at every other word, does their share. */
const GOAL_WORDS_A_MINUTE = 2;
/** A pupil is stuck who has missed so often, over so many of their latest words. */
const STUCK_AFTER_MISSES = 4;
const LATEST_WORDS = 3;

/** A second press finds that its work is done, and changes nothing. */
export function performPractice(change: Change, action: PracticeAction): Refusal | undefined {
  const { state } = change;
  switch (action.type) {
    case 'start-practice':
      return isPractising(state) ? undefined : start(change, action.minutes);
    case 'stop-practice':
      if (state.practice) state.practice.over = true;
      return;
    case 'close-practice':
      state.practice = null;
  }
}

export function isPractising({ practice }: RoomState): boolean {
  return practice?.over === false;
}

function start({ state, database }: Change, minutes?: number): Refusal | undefined {
  if (listsIn(state).length === 0) return refuse('dictation.needsList');
  if (state.attendance.length === 0) return refuse('groups.nobodyHere');
  if (state.groups.some(isPlaying)) return refuse('groups.finishFirst');
  const shares = listsInUse(state).map(
    ({ list, pupilIds }) =>
      pupilIds.length * (minutes ? minutes * GOAL_WORDS_A_MINUTE : list.words.length),
  );
  stopDictation(state);
  state.paused = false;
  state.practice = {
    id: newId(),
    goal: sum(shares),
    spelledBefore: spelledIn(lessonAttempts(database, state.lesson.id, 'practice')),
    msLeft: minutes ? minutes * MINUTE_MS : null,
    chargedAt: null,
    over: false,
  };
}

function msLeftAt({ msLeft, chargedAt }: Practice, now: number): number | null {
  if (msLeft === null || chargedAt === null) return msLeft;
  // Any longer, and the computer has slept.
  return Math.max(0, msLeft - Math.min(now - chargedAt, 2 * CHARGE_EVERY_MS));
}

/** After each change: takes off the time that has run, and ends the practice when none is left. */
export function chargePractice({ state, clock }: Change): void {
  const { practice, paused } = state;
  if (!practice || practice.msLeft === null) return;
  practice.msLeft = msLeftAt(practice, clock.now());
  practice.over ||= practice.msLeft === 0;
  practice.chargedAt = paused || practice.over ? null : clock.now();
}

/** How soon the practice must next be charged. Null while its time stands still. */
export function msToNextCharge({ practice }: RoomState): number | null {
  if (!practice?.msLeft || practice.chargedAt === null) return null;
  return Math.min(practice.msLeft, CHARGE_EVERY_MS);
}

export function pupilPractice(state: RoomState, pupil: Pupil): PupilPractice | null {
  const { practice } = state;
  if (!listOf(state, pupil)) return null;
  if (practice) return { id: practice.id, phase: practice.over ? 'over' : 'class' };
  const game = groupOf(state, pupil.id)?.game;
  const isEarly = game?.over && !state.dictation && state.groups.some(isPlaying);
  return isEarly ? { id: game.tableId, phase: 'early' } : null;
}

/** With the class, or after an early finish at a table. */
export function practisingPupils(state: RoomState): Pupil[] {
  return joinedPupils(state).filter((pupil) => {
    const sitting = pupilPractice(state, pupil);
    return sitting !== null && sitting.phase !== 'over';
  });
}

/** Whom a device practises as, if it may just now. */
export function practiserAt(state: RoomState, attendance?: Attendance): Outcome<Practiser> {
  const pupil = attendance && pupilOf(state, attendance.pupilId);
  if (!pupil) return refuse('room.nameFirst');
  const [list, sitting] = [listOf(state, pupil), pupilPractice(state, pupil)];
  if (!list || !sitting || sitting.phase === 'over' || state.paused) {
    return refuse('groups.notPractising');
  }
  const { language, words } = list;
  return succeed({
    personId: pupil.id,
    // A list's own name and id may tell a neighbour how hard it is.
    list: { id: sitting.id, name: state.class?.name ?? '', language, words },
    lesson: { id: state.lesson.id, isOwnDevice: !awaitsTeacher(attendance) },
  });
}

function spelledIn(attempts: PupilAttempt[]): number {
  return attempts.filter(wasSpelled).length;
}

/** `attempts` are those of the lesson's practice. */
export function classPractice(
  { state, clock }: Context,
  attempts: PupilAttempt[],
): ClassPractice | null {
  const { practice } = state;
  if (!practice) return null;
  const { id, goal, over, spelledBefore } = practice;
  const spelled = Math.max(0, spelledIn(attempts) - spelledBefore);
  return { id, goal, spelled, msLeft: msLeftAt(practice, clock.now()), over };
}

/** `attempts` are one pupil's, in practice and in order. */
export function stuckInPractice(attempts: PupilAttempt[]): PupilStatus['stuck'] {
  const latest = attempts.slice(-LATEST_WORDS);
  const misses = latest.flatMap(({ word, tries }) => tries.filter((tried) => tried !== word));
  return misses.length >= STUCK_AFTER_MISSES ? 'spelling' : null;
}

/** `attempts` are one pupil's, in practice. */
export function practisedIn(attempts: PupilAttempt[]): PupilStatus['practised'] {
  const marks = attempts.map(markOf);
  return { words: marks.length, firstTime: marks.filter((mark) => mark === 'first-time').length };
}
