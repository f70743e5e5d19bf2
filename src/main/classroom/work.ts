import { wasTried } from '@shared/languages/marks';
import { type Refusal, refuse } from '@shared/outcome';
import { newId } from '@main/runtime/tokens';
import {
  creditPlayedWords,
  listLessons,
  moveLessonResults,
  ownKeys,
  retireKey,
  saveAttempt,
  takeAttempts,
  takePlayedWords,
} from '@main/storage/lessons';
import { gamesIn, type Handover, isPlaying } from './groups';
import { PUPIL_GONE } from './roster';
import { type Attendance, type Change, pupilOf, type RoomState, type UnnamedWork } from './state';

// A child's work in a lesson follows the child, whatever name it was done under.

/** Takes what was done on a device off its pupil, until the device has a name again. */
export function setWorkAside({ state, database }: Change, attendance: Attendance): UnnamedWork {
  const { pupilId, deviceId, handRaised, typed, earlierKeys = [] } = attendance;
  const lessonId = state.lesson.id;
  const keys = ownKeys(database, lessonId, pupilId).filter((key) => !earlierKeys.includes(key));
  const work: UnnamedWork = {
    id: newId(),
    deviceId,
    formerId: pupilId,
    typed,
    lessonId,
    handRaised,
    attempts: takeAttempts(database, lessonId, keys),
    playedWords: takePlayedWords(database, lessonId, pupilId),
  };
  state.unnamed = [...(state.unnamed ?? []), work];
  handOver(state, { from: pupilId, to: work.id, except: earlierKeys });
  return work;
}

/** Gives a pupil the work that their device brings. One who `hasSeat` already keeps that seat. */
export function takeUpWork(
  change: Change,
  attendance: Attendance,
  hasSeat: boolean,
): UnnamedWork | undefined {
  const work = change.state.unnamed?.find(({ deviceId }) => deviceId === attendance.deviceId);
  if (!work) return undefined;
  attendance.handRaised ||= work.handRaised;
  credit(change, work, attendance.pupilId, !hasSeat);
  return work;
}

/** The work that waits to be named, of whoever had this pupil's name. */
export function workDoneAs({ unnamed = [] }: RoomState, pupilId: string): UnnamedWork[] {
  return unnamed.filter(({ formerId }) => formerId === pupilId);
}

export function hasTries({ attempts }: UnnamedWork): boolean {
  return attempts.some(wasTried);
}

/** For work whose device never takes another name. */
export function returnWork(change: Change, workId: string): Refusal | undefined {
  const work = change.state.unnamed?.find(({ id }) => id === workId);
  if (!work) return undefined;
  if (!pupilOf(change.state, work.formerId)) return PUPIL_GONE;
  credit(change, work, work.formerId, false);
}

function credit(change: Change, work: UnnamedWork, pupilId: string, withSeat: boolean): void {
  const { state, database } = change;
  for (const attempt of work.attempts) {
    // Only a go that they carry on with keeps the key that its table or round will use.
    const key = keyFor(withSeat ? attempt.key : `${newId()}/`, pupilId);
    retireKey(database, work.lessonId, key);
    saveAttempt(database, work.lessonId, { ...attempt, key, pupilId });
  }
  creditPlayedWords(database, work.playedWords, pupilId);
  state.unnamed = state.unnamed?.filter((each) => each !== work);
  handOver(state, { from: work.id, to: withSeat ? pupilId : null });
}

/** The key of a go ends with the id of whoever is having it. */
export function keyFor(key: string, pupilId: string): string {
  return key.replace(/[^/]*$/, pupilId);
}

/** Gives one pupil's results for a lesson to another, or with null discards them. */
export function moveResults(
  { state, database }: Change,
  { lessonId, pupilId, to }: { lessonId: string; pupilId: string; to: string | null },
): Refusal | undefined {
  const lessons = listLessons(database, state.class?.id ?? '');
  if (!lessons.some(({ id }) => id === lessonId)) return refuse('report.lessonGone');
  if (!pupilOf(state, pupilId) || (to !== null && !pupilOf(state, to))) return PUPIL_GONE;
  if (to === pupilId) return undefined;
  moveLessonResults(database, lessonId, pupilId, to);
  state.corrections = (state.corrections ?? 0) + 1;
  if (lessonId === state.lesson.id) handOver(state, { from: pupilId, to: null });
}

/** The tables and the all-at-once round follow, or they would save the old owner again. */
function handOver(state: RoomState, handover: Handover): void {
  const { from, to } = handover;
  if (state.dictation) {
    const { [from]: answer, ...others } = state.dictation.answers;
    state.dictation.answers = to && answer ? { ...others, [to]: answer } : others;
  }

  for (const game of gamesIn(state)) game.handovers = [...(game.handovers ?? []), handover];
  if (!to) return;
  for (const holder of [...state.groups.filter(isPlaying), ...gamesIn(state)]) {
    holder.pupilIds = holder.pupilIds.map((id) => (id === from ? to : id));
  }
}
