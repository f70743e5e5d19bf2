import type { Hello } from '@shared/client-messages';
import { MAX_SPECTATORS } from '@shared/house-rules';
import { itemAt } from '@shared/lists';
import type { Refusal } from '@shared/outcome';
import { type FarewellCause, PROTOCOL_VERSION } from '@shared/protocol';
import type { Change, Scene } from './change';
import type { Guesses } from './guesses';
import { isKeptOut, unseatBot } from './door';
import { checkName, cleanName, FILTERED_NAME } from './names';
import { hasFreeSeat, removeMember, sit } from './seating';
import { isSameSecret, newToken, screenTokenFor } from './secrets';
import { holdsSeat, HOST_ID, type Member, type TableState } from './state';

export interface Rejection {
  cause: FarewellCause;
  reason: string;
  /** A name that the family filter refused, and that the host may yet admit. */
  filteredName?: string;
}

interface Knock {
  hello: Hello;
  address: string;
  /** How many connections are only watching. */
  watching: number;
}

/** Whose token a hello has, if anybody's. The host's screen token can only watch. */
export function identify(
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
export function rejectionOf(scene: Scene, knock: Knock, guesses: Guesses): Rejection | null {
  const { state } = scene;
  const { hello } = knock;
  if (hello.protocol !== PROTOCOL_VERSION) {
    const older = hello.protocol < PROTOCOL_VERSION ? 'Your' : 'The host’s';
    return {
      cause: 'protocol',
      reason: `${older} Wordtable is an older version. Update it, and try again.`,
    };
  }
  if (hello.tableId !== state.id) {
    return {
      cause: 'wrong-table',
      reason: 'That table has closed. Another one is at this address now.',
    };
  }

  const member = identify(state, hello)?.member;
  if (!member) {
    const rejection = rejectionOfStranger(scene, knock, guesses);
    if (rejection) return rejection;
  }
  const isSeated = member !== undefined && holdsSeat(state, member.id);
  const needsName = !member && hello.role === 'player';
  if (needsName || (hello.name && !isSeated)) {
    const name = checkName(scene, hello.name ?? '', member?.id);
    if (name === FILTERED_NAME) {
      return { cause: 'bad-name', reason: name.reason, filteredName: cleanName(hello.name ?? '') };
    }
    if (!name.ok) return { cause: 'bad-name', reason: name.reason };
  }

  const takesSeat = hello.role === 'player' && hello.name !== undefined && hasFreeSeat(state);
  const hasPlace = (isSeated && hello.role !== 'screen') || takesSeat || member?.id === HOST_ID;
  if (!hasPlace && knock.watching >= MAX_SPECTATORS) {
    return {
      cause: 'full',
      reason: `The table is full: ${MAX_SPECTATORS} people are already watching.`,
    };
  }
  return null;
}

function rejectionOfStranger(
  scene: Scene,
  { hello, address }: Knock,
  guesses: Guesses,
): Rejection | null {
  const { locked, code } = scene.state;
  if (hello.token !== undefined) {
    return {
      cause: 'unknown-token',
      reason: 'This table does not know you any more. Join it again.',
    };
  }
  if (isKeptOut(scene, cleanName(hello.name ?? ''), address)) {
    return {
      cause: 'removed',
      reason: 'The host has taken you off this table. Ask them to let you back in.',
    };
  }
  if (locked)
    return { cause: 'locked', reason: 'The host has locked this table. Ask them to open it.' };
  if (code === null) return null;

  const guess = hello.code?.replace(/\s/g, '');
  if (!guess)
    return { cause: 'bad-code', reason: 'This table needs a code. It is on the host’s screen.' };
  if (!guesses.mayTry(address)) {
    return { cause: 'bad-code', reason: 'Too many wrong codes. Wait a minute, and try again.' };
  }
  if (isSameSecret(code, guess)) return null;
  guesses.countWrong(address);
  return {
    cause: 'bad-code',
    reason: 'That is not the code. Look at the host’s screen, and try again.',
  };
}

export function newMember({ serial }: TableState): Member {
  const id = `guest-${serial + 1}`;
  return { id, token: newToken(), name: 'Guest', wantsSeat: false, left: false };
}

export function enrol({ state, presence }: Change, member: Member): Member {
  state.serial++;
  // Spectators who have gone are remembered in case they come back, but not without end.
  const unseated = state.members.filter(({ id }) => id !== HOST_ID && !holdsSeat(state, id));
  const gone = unseated.find(({ id }) => !presence.isConnected(id));
  if (gone && unseated.length >= MAX_SPECTATORS) removeMember(state, gone.id);
  state.members.push(member);
  return member;
}

/** Puts a member in its place. One who was away takes its seats back from a bot that stood in. */
export function arrive(
  change: Change,
  member: Member,
  hello: Hello,
  wasAway: boolean,
): Refusal | undefined {
  const { state } = change;
  member.left = false;
  for (const seat of state.seats) {
    if (wasAway && seat.memberId === member.id && !seat.botStays) unseatBot(change, seat);
  }

  if (!hello.name || holdsSeat(state, member.id)) return;
  if (hello.role === 'player') return sit(change, member, hello.name);
  const name = checkName(change, hello.name, member.id);
  if (name.ok) member.name = name.value;
}
