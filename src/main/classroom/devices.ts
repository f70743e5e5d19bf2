import type { Hello } from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import { derivedToken, isSameSecret, newId, screenTokenFor } from '@main/runtime/tokens';
import type { Client, Farewell } from '@main/runtime/channel';
import type { RoomState } from './state';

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

/** Who says this hello, or why it is turned away. */
export function identify(state: RoomState, hello: Hello): Identity | Farewell {
  const token = hello.token ?? deviceToken(state, newId());
  const isTeachers = isSameSecret(state.teacherToken, token);
  if (isTeachers && hello.role !== 'screen') return { kind: 'teacher', deviceId: 'teacher', token };
  if (isTeachers || isSameSecret(screenTokenFor(state.teacherToken), token)) {
    return { kind: 'projector', deviceId: 'projector', token };
  }
  const [deviceId = ''] = token.split('-');
  return isSameSecret(deviceToken(state, deviceId), token)
    ? { kind: 'device', deviceId, token }
    : { cause: 'unknown-token', why: message('room.unknownToken') };
}
