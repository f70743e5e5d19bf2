import { message, type Message } from '@shared/i18n';
import { type Refusal, refuse } from '@shared/outcome';
import type { RosterAction } from '@shared/classroom/actions';
import { isFullerName } from '@shared/classroom/names';
import type { Pupil } from '@shared/classroom/views';
import { cleanName, isBlankName, isSameName } from '@shared/text';
import { newId } from '@main/runtime/tokens';
import { peopleOfDevice } from '@main/storage/devices';
import { hasResults, hasTried, ownKeys } from '@main/storage/lessons';
import { hasOwnRecord, isInFamily, mergePeople } from '@main/storage/people';
import { dropPupil, saveRoster } from '@main/storage/rosters';
import { gamesIn } from './groups';
import { forgetTodaysDevice, recogniseDevice } from './own-devices';
import { isPractising } from './practice';
import { enrol, PUPIL_GONE, pupilMeant, pupilNamed, removeFromRoom, rereadRoster } from './roster';
import {
  type Asker,
  type Attendance,
  attendanceOf,
  type Change,
  type Claim,
  isPresent,
  pupilOf,
  type RoomState,
} from './state';
import { hasTries, setWorkAside, takeUpWork, workDoneAs } from './work';

// Which device is which pupil. Until play begins, a name on the register goes to the first who asks.
// After that only a device that is known as the pupil's gets it so, or one that takes back the name
// that it gave up. All else waits for the teacher.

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
  const { state, data, mostPupils } = change;
  if (!state.class) return refuse('room.notOpen');
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');

  const pupil = pupilMeant(state, name);
  const own = pupilOf(state, attendanceAt(state, asker.deviceId)?.pupilId ?? '');
  if (own) return own === pupil ? undefined : refuse('room.alreadyIn', { name: own.name });
  if (!pupil) {
    const names = state.pupils.map((each) => each.name).filter((each) => isFullerName(each, name));
    if (names.length > 0) return refuse('room.whichName', { name });
    if (state.pupils.length >= mostPupils) return refuse('room.full', { most: mostPupils });
    const isDoubtful = isBarred(state, name) || data.isOffensiveName(name, state.lesson.language);
    return claim(change, asker, { name, pupilId: null, why: isDoubtful ? 'name' : 'new' });
  }

  const wanted = { name: pupil.name, pupilId: pupil.id };
  if (isBarred(state, pupil.name)) return claim(change, asker, { ...wanted, why: 'name' });
  const isLate = hasBegun(change) && !isKnownAs(change, asker, pupil.id);
  return isLate || attendanceOf(state, pupil.id)
    ? claim(change, asker, { ...wanted, why: 'late' })
    : admit(change, asker, pupil.name);
}

function isKnownAs({ state, database }: Change, asker: Asker, pupilId: string): boolean {
  return (
    peopleOfDevice(database, asker.lastingId).includes(pupilId) ||
    workDoneAs(state, pupilId).some((work) => work.mayTakeBack && work.deviceId === asker.deviceId)
  );
}

function hasBegun({ state, database }: Change): boolean {
  const isUnderWay = state.dictation !== null || isPractising(state) || gamesIn(state).length > 0;
  return isUnderWay || hasResults(database, state.lesson.id);
}

/** The attendance of the device that has this name now. */
export function holderOf(state: RoomState, name: string): Attendance | undefined {
  return attendanceOf(state, pupilNamed(state, name)?.id ?? '');
}

/** Gives a name back, or stops asking for one. */
export function giveUpName(change: Change, deviceId: string): undefined {
  const { state } = change;
  clearClaimAndNotice(state, deviceId);
  const attendance = attendanceAt(state, deviceId);
  if (!attendance) return;
  setWorkAside(change, attendance).mayTakeBack = true;
  leave(change, attendance);
}

export function setHand({ state }: Change, pupilId: string, raised: boolean): undefined {
  const attendance = attendanceOf(state, pupilId);
  if (attendance) attendance.handRaised = raised;
}

export function removePupil(change: Change, pupilId: string, anotherChild = false): undefined {
  const { state } = change;
  const attendance = attendanceOf(state, pupilId);
  const pupil = pupilOf(state, pupilId);
  if (!attendance || !pupil) return;
  if (attendance.typed) state.barredNames.push(pupil.name);
  if (anotherChild) setWorkAside(change, attendance);
  leave(change, attendance);
  change.door.shutOut(state, attendance.lastingId);
}

/** A claim that is no longer there was settled by the first of two taps, or withdrawn. */
export function settleClaim(
  change: Change,
  { claimId, allow, anotherChild }: Extract<RosterAction, { type: 'settle-claim' }>,
): Refusal | undefined {
  const settled = change.state.claims.find(({ id }) => id === claimId);
  if (!settled) return undefined;
  if (!allow) return void notify(change, settled.deviceId, message('room.claimRefused'));
  const holder = holderOf(change.state, settled.name);
  if (holder && anotherChild) {
    setWorkAside(change, holder);
    leave(change, { ...holder, typed: false });
    notify(change, holder.deviceId, message('room.anotherChild', { name: settled.name }));
  }
  return admit(change, settled, settled.name, true);
}

/** A claim to a name that a device has goes on waiting, since that needs an answer of its own. */
export function allowClaims(change: Change, claimIds: string[]): Refusal | undefined {
  for (const each of change.state.claims.filter(({ id }) => claimIds.includes(id))) {
    const refusal = holderOf(change.state, each.name)
      ? undefined
      : admit(change, each, each.name, true);
    if (refusal) return refusal;
  }
}

/** Two names on the register are one child, who keeps the first and has the results of both. */
export function mergePupils(change: Change, keptId: string, goneId: string): Refusal | undefined {
  const { state, database } = change;
  const [kept, gone] = [pupilOf(state, keptId), pupilOf(state, goneId)];
  if (!kept || !gone) return PUPIL_GONE;
  if (kept === gone) return undefined;
  const [own, other] = [attendanceOf(state, keptId), attendanceOf(state, goneId)];
  if (other && isPresent(change, keptId)) {
    notify(change, other.deviceId, message('room.movedDevice'));
  } else if (other) {
    setWorkAside(change, other);
    const earlierKeys = own?.earlierKeys ?? ownKeys(database, state.lesson.id, keptId);
    const moved = { ...other, pupilId: keptId, earlierKeys, handRaised: own?.handRaised ?? false };
    state.attendance = [...state.attendance.filter((each) => each !== own), moved];
    takeUpWork(change, moved, own !== undefined);
  }
  for (const each of state.attendance) if (each.pupilId === keptId) each.typed = false;
  for (const work of workDoneAs(state, goneId))
    Object.assign(work, { formerId: keptId, typed: false });

  const merged = mergePeople(database, keptId, goneId, { classmates: true });
  if (!merged.ok) return merged;
  rereadRoster(change);
  const handicap = kept.handicap ?? gone.handicap;
  if (handicap) Object.assign(pupilOf(state, keptId) ?? {}, { handicap });
}

function admit(
  change: Change,
  { deviceId, lastingId }: Asker,
  name: string,
  byTeacher = false,
): Refusal | undefined {
  const { state, mostPupils } = change;
  const known = pupilNamed(state, name);
  if (!known && state.pupils.length >= mostPupils)
    return refuse('room.noRoomFor', { name, most: mostPupils });
  clearClaimAndNotice(state, deviceId);
  state.barredNames = state.barredNames.filter((barred) => !isSameName(barred, name));

  const pupil: Pupil = known ?? enrol(state, name);
  // A device can be linked only to somebody who has been saved.
  if (!known && state.class) saveRoster(change.database, { ...state.class, pupils: state.pupils });
  let attendance = attendanceOf(state, pupil.id);
  const hasSeat = attendance !== undefined;
  if (attendance) {
    notify(change, attendance.deviceId, message('room.movedDevice'));
    attendance.deviceId = deviceId;
  } else {
    const earlierKeys = ownKeys(change.database, state.lesson.id, pupil.id);
    attendance = { pupilId: pupil.id, deviceId, handRaised: false, typed: !known, earlierKeys };
    state.attendance.push(attendance);
  }
  for (const work of workDoneAs(state, pupil.id)) work.mayTakeBack = false;
  recogniseDevice(change, attendance, lastingId, byTeacher);
  const work = takeUpWork(change, attendance, hasSeat);
  if (work?.typed) dropIfUnused(change, work.formerId);
}

function leave(change: Change, attendance: Attendance): void {
  const { state } = change;
  const { pupilId, typed } = attendance;
  forgetTodaysDevice(change, attendance);
  state.attendance = state.attendance.filter((each) => each.pupilId !== pupilId);
  if (typed) dropIfUnused(change, pupilId);
}

/** A name that a pupil typed leaves the roster with them, unless it has results or may get some back. */
function dropIfUnused({ state, database }: Change, pupilId: string): void {
  const isInUse =
    attendanceOf(state, pupilId) ||
    workDoneAs(state, pupilId).some(hasTries) ||
    [hasTried, hasOwnRecord, isInFamily].some((has) => has(database, pupilId));
  if (isInUse) return;
  removeFromRoom(state, pupilId);
  dropPupil(database, pupilId);
}

/** A device has one claim at most, and the oldest give way, so that nobody can pile them up. */
function claim(
  { state, mostPupils }: Change,
  { deviceId, lastingId }: Asker,
  wanted: Pick<Claim, 'name' | 'pupilId' | 'why'>,
): undefined {
  if (state.claims.some((each) => each.deviceId === deviceId && each.name === wanted.name)) return;
  clearClaimAndNotice(state, deviceId);
  const latest = { id: newId(), deviceId, lastingId, ...wanted };
  state.claims = [...state.claims, latest].slice(-mostPupils);
}

function notify({ state, mostPupils }: Change, deviceId: string, why: Message): void {
  clearClaimAndNotice(state, deviceId);
  state.notices = [...state.notices, { deviceId, why }].slice(-mostPupils);
}

function clearClaimAndNotice(state: RoomState, deviceId: string): void {
  state.claims = state.claims.filter((each) => each.deviceId !== deviceId);
  state.notices = state.notices.filter((each) => each.deviceId !== deviceId);
}
