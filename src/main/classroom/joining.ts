import { message, type Message } from '@shared/i18n';
import { type Refusal, refuse } from '@shared/outcome';
import type { Pupil } from '@shared/classroom/views';
import { isSameName } from '@shared/text';
import { cleanName, isBlankName } from '@main/table/seats';
import { newId } from '@main/runtime/tokens';
import { hasTried } from '@main/storage/lessons';
import { hasOwnRecord, isInFamily } from '@main/storage/people';
import { dropPupil, saveRoster } from '@main/storage/rosters';
import { forgetTodaysDevice, recogniseDevice } from './own-devices';
import { enrol, PUPIL_GONE, pupilMeant, pupilNamed, removeFromRoom } from './roster';
import {
  type Asker,
  type Attendance,
  attendanceOf,
  type Change,
  pupilOf,
  type RoomState,
} from './state';

// Which device is which pupil. A name goes to the first who asks, and only the teacher can move it.

export function attendanceAt({ attendance }: RoomState, deviceId: string): Attendance | undefined {
  return attendance.find((each) => each.deviceId === deviceId);
}

export function isBarred({ barredNames }: RoomState, name: string): boolean {
  return barredNames.some((barred) => isSameName(barred, name));
}

export function pickName(change: Change, asker: Asker, pupilId: string): Refusal | undefined {
  const pupil = pupilOf(change.state, pupilId);
  return pupil ? typeName(change, asker, pupil.name) : PUPIL_GONE;
}

export function typeName(change: Change, asker: Asker, typed: string): Refusal | undefined {
  const { state, data } = change;
  if (!state.class) return refuse('room.notOpen');
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');

  const pupil = pupilMeant(state, name);
  const own = pupilOf(state, attendanceAt(state, asker.deviceId)?.pupilId ?? '');
  if (own) return own === pupil ? undefined : refuse('room.alreadyIn', { name: own.name });
  if (pupil && attendanceOf(state, pupil.id)) return claim(change, asker, pupil.name, pupil.id);
  const meant = pupil?.name ?? name;
  const isDoubtful =
    isBarred(state, meant) || (!pupil && data.isOffensiveName(name, state.lesson.language));
  return isDoubtful ? claim(change, asker, meant, null) : admit(change, asker, meant);
}

/** Gives a name back, or stops asking for one. */
export function giveUpName(change: Change, deviceId: string): undefined {
  const { state } = change;
  clearClaimAndNotice(state, deviceId);
  const attendance = attendanceAt(state, deviceId);
  if (attendance) leave(change, attendance);
}

export function setHand({ state }: Change, pupilId: string, raised: boolean): undefined {
  const attendance = attendanceOf(state, pupilId);
  if (attendance) attendance.handRaised = raised;
}

export function removePupil(change: Change, pupilId: string): undefined {
  const { state } = change;
  const attendance = attendanceOf(state, pupilId);
  const pupil = pupilOf(state, pupilId);
  if (!attendance || !pupil) return;
  if (attendance.typed) state.barredNames.push(pupil.name);
  leave(change, attendance);
  notify(change, attendance.deviceId, message('room.removed'));
}

/** A claim that is no longer there was settled by the first of two taps, or withdrawn. */
export function settleClaim(change: Change, claimId: string, allow: boolean): Refusal | undefined {
  const settled = change.state.claims.find(({ id }) => id === claimId);
  if (!settled) return undefined;
  if (allow) return admit(change, settled, settled.name, true);
  notify(change, settled.deviceId, message('room.claimRefused'));
}

function admit(
  change: Change,
  { deviceId, lastingId }: Asker,
  name: string,
  byTeacher = false,
): Refusal | undefined {
  const { state, mostPupils } = change;
  const known = pupilNamed(state, name);
  if (!known && state.pupils.length >= mostPupils) return refuse('room.full', { most: mostPupils });
  clearClaimAndNotice(state, deviceId);
  state.barredNames = state.barredNames.filter((barred) => !isSameName(barred, name));

  const pupil: Pupil = known ?? enrol(state, name);
  // A device can be linked only to somebody who has been saved.
  if (!known && state.class) saveRoster(change.database, { ...state.class, pupils: state.pupils });
  let attendance = attendanceOf(state, pupil.id);
  if (attendance) {
    notify(change, attendance.deviceId, message('room.movedDevice'));
    attendance.deviceId = deviceId;
  } else {
    attendance = { pupilId: pupil.id, deviceId, handRaised: false, typed: !known };
    state.attendance.push(attendance);
  }
  recogniseDevice(change, attendance, lastingId, byTeacher);
}

/** A name that the pupil typed leaves the roster too, unless it has results. */
function leave(change: Change, attendance: Attendance): void {
  const { state, database } = change;
  const { pupilId, typed } = attendance;
  forgetTodaysDevice(change, attendance);
  state.attendance = state.attendance.filter((each) => each.pupilId !== pupilId);
  if (!typed || [hasTried, hasOwnRecord, isInFamily].some((has) => has(database, pupilId))) return;
  removeFromRoom(state, pupilId);
  dropPupil(database, pupilId);
}

/** A device has one claim at most, and the oldest give way, so that nobody can pile them up. */
function claim(
  change: Change,
  { deviceId, lastingId }: Asker,
  name: string,
  pupilId: string | null,
): undefined {
  const { state, mostPupils } = change;
  if (state.claims.some((each) => each.deviceId === deviceId && each.name === name)) return;
  clearClaimAndNotice(state, deviceId);
  state.claims = [...state.claims, { id: newId(), deviceId, lastingId, name, pupilId }].slice(
    -mostPupils,
  );
}

function notify({ state, mostPupils }: Change, deviceId: string, why: Message): void {
  clearClaimAndNotice(state, deviceId);
  state.notices = [...state.notices, { deviceId, why }].slice(-mostPupils);
}

function clearClaimAndNotice(state: RoomState, deviceId: string): void {
  state.claims = state.claims.filter((each) => each.deviceId !== deviceId);
  state.notices = state.notices.filter((each) => each.deviceId !== deviceId);
}
