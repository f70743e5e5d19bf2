import type { Hello } from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import { derivedToken, isSameSecret, newId, screenTokenFor } from '@main/runtime/tokens';
import type { Client, Farewell } from '@main/runtime/channel';
import { attendanceAt } from './joining';
import type { Change, Context, RoomState } from './state';

/** Who is at the other end. A `device` is a pupil's once it has a name, and until then a visitor's. */
export interface Identity {
  kind: 'teacher' | 'projector' | 'device';
  deviceId: string;
  token: string;
}

export type Connection = Client & Identity;

/** Signed, so that the room knows a device again without storing anything. */
function deviceToken({ teacherToken }: RoomState, deviceId: string): string {
  return `${deviceId}-${derivedToken(teacherToken, `device ${deviceId}`)}`;
}

function roundPrefix({ doorRound = 0 }: RoomState): string {
  return `${doorRound}_`;
}

/** Whether a device has a name, or came in since the door's secret last changed. */
function isInside(state: RoomState, deviceId: string): boolean {
  return deviceId.startsWith(roundPrefix(state)) || attendanceAt(state, deviceId) !== undefined;
}

/** Who says this hello, or why it is turned away. */
export function identify(
  { state, door }: Context,
  hello: Hello,
  address: string,
): Identity | Farewell {
  const token = hello.token ?? deviceToken(state, roundPrefix(state) + newId());
  const isTeachers = isSameSecret(state.teacherToken, token);
  if (isTeachers && hello.role !== 'screen') return { kind: 'teacher', deviceId: 'teacher', token };
  if (isTeachers || isSameSecret(screenTokenFor(state.teacherToken), token)) {
    return { kind: 'projector', deviceId: 'projector', token };
  }
  const [deviceId = ''] = token.split('-');
  if (!isSameSecret(deviceToken(state, deviceId), token)) {
    return { cause: 'unknown-token', why: message('room.unknownToken') };
  }
  const mustAsk = hello.token === undefined || !isInside(state, deviceId);
  return (mustAsk && door.refusalOf(hello, address)) || { kind: 'device', deviceId, token };
}

/** A device that comes in to a class need not ask again. An open door remembers only pupils. */
export function rememberDevice(
  { state, door }: Change,
  { deviceId, device }: Connection,
  hello: Hello,
): undefined {
  const attendance = attendanceAt(state, deviceId);
  // A program that keeps no device token is given a new one each time.
  if (!hello.device && hello.token && (!attendance || attendance.lastingId)) return;
  if (attendance && device) attendance.lastingId = device.id;
  if (attendance || state.needsCode || hello.knock) door.remember(device?.id, hello.knock);
}

/** After each change. One class's door opens no other. */
export function settleDoor({ state, door }: Change, before: RoomState): void {
  if (before.class && state.class?.id !== before.class.id) door.renew(state);
  if (state.secret !== before.secret) state.doorRound = (before.doorRound ?? 0) + 1;
}

/** Why a connected device may not stay, after a removal or a change of class. */
export function farewellFor(
  { state, door }: Context,
  { kind, deviceId, device }: Connection,
): Farewell | undefined {
  if (kind !== 'device' || isInside(state, deviceId)) return undefined;
  const admission = door.admissionOf(device?.id);
  if (admission === 'removed') return { cause: 'removed', why: message('door.removed') };
  if (admission || !state.needsCode) return undefined;
  return { cause: 'bad-code', why: message('door.needsCode') };
}
