import { linkDevice, peopleOfDevice, unlinkDevice } from '@main/storage/devices';
import { isBlankSlate } from '@main/storage/people';
import { type Attendance, attendanceOf, type Change, pupilOf } from './state';

// Whether the device that has a pupil's name today is their own, and so may be shown their record.

/** It is if it was before, if there is no record or help to show, or if the teacher has just said so. */
export function recogniseDevice(
  change: Change,
  attendance: Attendance,
  id: string | undefined,
  isVouchedFor: boolean,
): void {
  const { database } = change;
  forgetTodaysDevice(change, attendance);
  attendance.lastingId = id;
  change.door.remember(id);
  if (id === undefined || peopleOfDevice(database, id).includes(attendance.pupilId)) return;
  attendance.newDevice = { id, isLinked: false };
  const hasHelp = pupilOf(change.state, attendance.pupilId)?.handicap !== undefined;
  if (isVouchedFor || (!hasHelp && isBlankSlate(database, attendance.pupilId)))
    link(change, attendance);
}

export function confirmDevices(change: Change, pupilIds: string[]): undefined {
  for (const pupilId of pupilIds) {
    const attendance = attendanceOf(change.state, pupilId);
    if (attendance) link(change, attendance);
  }
}

/** A name that is given up or taken away may have been picked by somebody else. */
export function forgetTodaysDevice({ database }: Change, attendance: Attendance): void {
  const { newDevice, pupilId } = attendance;
  if (newDevice) unlinkDevice(database, newDevice.id, pupilId);
  delete attendance.newDevice;
}

export function awaitsTeacher({ newDevice }: Attendance): boolean {
  return newDevice?.isLinked === false;
}

function link({ database }: Change, { newDevice, pupilId }: Attendance): void {
  if (!newDevice) return;
  linkDevice(database, newDevice.id, pupilId);
  newDevice.isLinked = true;
}
