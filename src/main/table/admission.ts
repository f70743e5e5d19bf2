import { message } from '@shared/i18n';
import type { Hello } from '@shared/protocol/client-messages';
import { MAX_SPECTATORS } from '@shared/games/house-rules';
import { itemAt } from '@shared/lists';
import type { Refusal } from '@shared/outcome';
import { cleanName } from '@shared/text';
import type { Farewell } from '@main/runtime/channel';
import type { Peer } from '@main/runtime/ports';
import type { Connection } from './connections';
import { checkName, FILTERED_NAME } from './names';
import { comeBack, forgive, isKeptOut } from './people';
import { hasFreeSeat, removeMember, sit } from './seats';
import { isSameSecret, newToken, screenTokenFor } from '@main/runtime/tokens';
import {
  type Change,
  holdsSeat,
  HOST_ID,
  type Member,
  type Context,
  type TableState,
} from './state';

export interface Rejection extends Farewell {
  /** A name that the family filter refused, and that the host may yet admit. */
  filteredName?: string;
}

interface JoinAttempt {
  hello: Hello;
  address: string;
  /** How many connections are only watching. */
  watching: number;
}

/** Whose token a hello has, if anybody's. The host's screen token can only watch. */
function identify(
  { members }: TableState,
  { token, role }: Hello,
): { member: Member; isScreen: boolean } | undefined {
  if (token === undefined) return undefined;
  const host = itemAt(members, 0);
  if (isSameSecret(screenTokenFor(host.token), token)) return { member: host, isScreen: true };
  const member = members.find((each) => isSameSecret(each.token, token));
  return member && { member, isScreen: role === 'screen' };
}

/** Why a hello is turned away, or null to let it in. */
export function rejectionOf(context: Context, attempt: JoinAttempt): Rejection | null {
  const { state } = context;
  const { hello } = attempt;
  const member = identify(state, hello)?.member;
  if (!member) {
    const rejection = rejectionOfStranger(context, attempt);
    if (rejection) return rejection;
  }
  const isSeated = member !== undefined && holdsSeat(state, member.id);
  const needsName = !member && hello.role === 'player';
  if (needsName || (hello.name && !isSeated)) {
    const name = checkName(context, hello.name ?? '', member?.id);
    if (name === FILTERED_NAME) {
      return { cause: 'bad-name', why: name.why, filteredName: cleanName(hello.name ?? '') };
    }
    if (!name.ok) return { cause: 'bad-name', why: name.why };
  }

  const takesSeat = hello.role === 'player' && hello.name !== undefined && hasFreeSeat(state);
  const hasPlace = (isSeated && hello.role !== 'screen') || takesSeat || member?.id === HOST_ID;
  if (!hasPlace && attempt.watching >= MAX_SPECTATORS) {
    return { cause: 'full', why: message('dismissed.full', { watching: MAX_SPECTATORS }) };
  }
  return null;
}

function rejectionOfStranger(context: Context, { hello, address }: JoinAttempt): Rejection | null {
  if (hello.token !== undefined) {
    return { cause: 'unknown-token', why: message('dismissed.unknownToken') };
  }
  const isRemoved = isKeptOut(context, cleanName(hello.name ?? ''), address);
  return context.door.refusalOf(hello, address, isRemoved) ?? null;
}

/** For a hello that was not turned away. */
export function connectionFor(state: TableState, peer: Peer, hello: Hello): Connection {
  const known = identify(state, hello);
  const { id: memberId, token } = known?.member ?? newMember(state);
  const isScreen = known?.isScreen ?? hello.role === 'screen';
  const isHost = memberId === HOST_ID && !isScreen;
  // Only the host has two tokens.
  const given = memberId === HOST_ID ? hello.token : undefined;
  return { memberId, isScreen, isHost, uncovered: null, peer, token: given ?? token };
}

/** Makes a member of a connection that is new, and remembers its device. */
export function letIn(
  change: Change,
  { memberId, token, isScreen, device }: Connection,
  hello: Hello,
  wasAway: boolean,
): Refusal | undefined {
  const { state, door } = change;
  const member =
    state.members.find(({ id }) => id === memberId) ??
    enrol(change, { ...newMember(state), token });
  // A program that keeps no device token is given a new one each time.
  if (device && (hello.device || !member.deviceId)) {
    member.deviceId = device.id;
    door.remember(device.id, hello.knock);
    if (hello.token === undefined) forgive(change, ({ deviceId }) => deviceId === device.id);
  }
  return isScreen ? undefined : arrive(change, member, hello, wasAway);
}

function newMember({ serial }: TableState): Member {
  const id = `guest-${serial + 1}`;
  return { id, token: newToken(), name: '', wantsSeat: false, left: false };
}

function enrol({ state, presence }: Change, member: Member): Member {
  state.serial++;
  // Spectators who have gone are remembered in case they come back, but not without end.
  const unseated = state.members.filter(({ id }) => id !== HOST_ID && !holdsSeat(state, id));
  const gone = unseated.find(({ id }) => !presence.isConnected(id));
  if (gone && unseated.length >= MAX_SPECTATORS) removeMember(state, gone.id);
  state.members.push(member);
  return member;
}

/** Puts a member in its place. One who was away takes its seats back from a bot that stood in. */
function arrive(
  change: Change,
  member: Member,
  hello: Hello,
  wasAway: boolean,
): Refusal | undefined {
  const { state } = change;
  member.left = false;
  if (wasAway) comeBack(change, member.id);

  if (!hello.name || holdsSeat(state, member.id)) return;
  if (hello.role === 'player') return sit(change, member, hello.name);
  const name = checkName(change, hello.name, member.id);
  if (name.ok) member.name = name.value;
}
