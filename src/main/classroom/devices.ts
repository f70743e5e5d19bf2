import type { Hello } from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import { PROTOCOL_VERSION } from '@shared/protocol';
import type { Rejection } from '@main/table/admission';
import type { Peer } from '@main/table/ports';
import { derivedToken, isSameSecret, newId, screenTokenFor } from '@main/runtime/tokens';
import type { Presence, RoomState } from './state';

/** Who is at the other end. A `device` is a pupil's once it has a name, and until then a visitor's. */
export interface Identity {
  kind: 'teacher' | 'projector' | 'device';
  deviceId: string;
  token: string;
}

export interface Connection extends Identity {
  peer: Peer;
  /** The JSON of the view that it has. */
  sent: string | null;
}

/** Signed, so that the room knows a device again without having written anything down. */
function deviceToken({ teacherToken }: RoomState, deviceId: string): string {
  return `${deviceId}-${derivedToken(teacherToken, `device ${deviceId}`)}`;
}

/** Who says this hello, or why it is turned away. */
export function identify(state: RoomState, hello: Hello): Identity | Rejection {
  if (hello.protocol !== PROTOCOL_VERSION) {
    const older = hello.protocol < PROTOCOL_VERSION ? 'Guest' : 'Host';
    return { cause: 'protocol', why: message(`dismissed.older${older}`) };
  }
  if (hello.tableId !== state.id) return { cause: 'wrong-table', why: message('room.wrongRoom') };
  if (!hello.room) return { cause: 'protocol', why: message('room.needsBrowser') };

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

/** The connections that have been let in. A device may have several, as in two tabs. */
export class Connections implements Presence {
  readonly all = new Set<Connection>();
  private readonly counts = new Map<string, number>();

  add(connection: Connection): void {
    this.all.add(connection);
    this.count(connection, 1);
  }

  remove(connection: Connection): void {
    if (this.all.delete(connection)) this.count(connection, -1);
  }

  isConnected(deviceId: string): boolean {
    return this.counts.has(deviceId);
  }

  private count({ deviceId }: Connection, change: number): void {
    const count = (this.counts.get(deviceId) ?? 0) + change;
    if (count === 0) this.counts.delete(deviceId);
    else this.counts.set(deviceId, count);
  }
}
