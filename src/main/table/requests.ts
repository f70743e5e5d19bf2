import {
  type Action,
  doorActionSchema,
  lobbyActionSchema,
  type MemberAction,
  playActionSchema,
  type Query,
  querySchema,
  refereeActionSchema,
} from '@shared/client-messages';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { Change } from './change';
import { keepDoor } from './door';
import { arrangeLobby } from './lobby';
import { play } from './play';
import { referee } from './referee';
import { leave, sit, stand } from './seating';
import { isHost, seatsOf, type Viewer } from './views';

const NOT_YOURS = refuse('That is not your seat.');
export const HOST_ONLY = refuse('Only the host can do that.');

/** A test for the actions of one schema, among actions that have been checked already. */
function among<Kind extends Action>(schema: {
  options: readonly { shape: { type: { value: string } } }[];
  parse(data: unknown): Kind;
}): (action: Action) => action is Kind {
  const types = schema.options.map((option) => option.shape.type.value);
  return (action): action is Kind => types.includes(action.type);
}

export const isQuery = among(querySchema);
const isPlay = among(playActionSchema);
const isLobby = among(lobbyActionSchema);
const isReferee = among(refereeActionSchema);
const isDoor = among(doorActionSchema);

/** Carries out an action, if this connection has the right to it. */
export function perform(
  change: Change,
  viewer: Viewer,
  action: Exclude<Action, Query>,
): Refusal | undefined {
  if (viewer.isScreen) return refuse('A table view only watches.');
  if (isPlay(action)) {
    return seatsOf(change, viewer).includes(action.seat) ? play(change, action) : NOT_YOURS;
  }
  if (isLobby(action)) return isHost(viewer) ? arrangeLobby(change, action) : HOST_ONLY;
  if (isReferee(action)) return isHost(viewer) ? referee(change, action) : HOST_ONLY;
  if (isDoor(action)) return isHost(viewer) ? keepDoor(change, action) : HOST_ONLY;
  return takePlace(change, viewer, action);
}

function takePlace(change: Change, viewer: Viewer, action: MemberAction): Refusal | undefined {
  const member = change.state.members.find(({ id }) => id === viewer.memberId);
  if (!member) return refuse('You are no longer at this table.');
  switch (action.type) {
    case 'sit':
      return sit(change, member, action.name);
    case 'stand':
      return stand(change, member, action.seatId);
    case 'leave':
      return leave(change, member);
    case 'show':
      return show(change, viewer, action.seat);
  }
}

/** Lifting a cover starts that seat's clock. */
function show(change: Change, viewer: Viewer, seat: number | null): Refusal | undefined {
  const { state, effects } = change;
  if (seat !== null) {
    const own = seatsOf(change, viewer);
    if (!own.includes(seat)) return NOT_YOURS;
    const timer = state.match?.seatTimers[seat];
    if (timer) timer.started = true;
    if (own.length === 1) delete itemAt(state.seats, seat).covered;
  }
  if (viewer.uncovered !== seat) effects.push(() => (viewer.uncovered = seat));
}
