import type { LobbyAction } from '@shared/client-messages';
import type { HouseRules } from '@shared/games';
import { MIN_SEATS } from '@shared/house-rules';
import { type Refusal, refuse } from '@shared/outcome';
import { type Change, gameOf, type Scene } from './change';
import { startMatch } from './match';
import { botName } from './names';
import {
  addSeat,
  hasFreeSeat,
  NO_SUCH_SEAT,
  removeMember,
  removeSeats,
  returnToLobby,
  TABLE_FULL,
} from './seating';
import { holdsSeat, phaseOf } from './state';

/** Why the game cannot start yet, or null. */
export function obstacle(scene: Scene): string | null {
  const { seats, rules } = scene.state;
  if (seats.length < MIN_SEATS) return 'A game needs two players. Invite somebody, or add a bot.';
  return gameOf(scene).obstacle(rules.options, seats.length);
}

/** The host's powers between games. Any of them clears a finished game away. */
export function arrangeLobby(change: Change, action: LobbyAction): Refusal | undefined {
  const { state, library } = change;
  if (phaseOf(state) === 'playing') return refuse('A game is being played. End it first.');
  returnToLobby(change);

  switch (action.type) {
    case 'to-lobby':
      return;
    case 'start':
      return start(change);
    case 'choose-game':
      return setRules(change, library.rulesFor(action.game));
    case 'set-rules':
      return setRules(change, action.rules);
    case 'add-bot':
      if (!hasFreeSeat(state)) return TABLE_FULL;
      addSeat(state, { name: botName(state.seats), memberId: null, bot: action.level });
      return;
    default:
      return arrangeSeat(change, action);
  }
}

function arrangeSeat(
  { state }: Change,
  action: Extract<LobbyAction, { seatId: string | null }>,
): Refusal | undefined {
  const seat = state.seats.find(({ id }) => id === action.seatId);
  if (action.type === 'set-dealer' && (seat || action.seatId === null)) {
    state.firstDealerId = action.seatId;
    return;
  }
  if (!seat) return NO_SUCH_SEAT;

  if (action.type === 'set-clock') seat.clock = action.clock;
  if (action.type === 'move-seat') {
    state.seats = state.seats.filter((other) => other !== seat).toSpliced(action.to, 0, seat);
  }
  if (action.type === 'remove-seat') {
    removeSeats(state, (other) => other === seat);
    if (seat.memberId && !holdsSeat(state, seat.memberId)) removeMember(state, seat.memberId);
  }
}

export function setRules(change: Change, rules: HouseRules): undefined {
  change.state.rules = rules;
  dropMissingLists(change);
  change.library.rememberRules(rules);
}

/** A word list that the host has deleted can no longer be part of the rules. */
export function dropMissingLists({ state, library }: Change): undefined {
  const { dictionary } = state.rules;
  if (dictionary.lists.length === 0) return;
  const known = library.wordLists().map(({ id }) => id);
  dictionary.lists = [...new Set(dictionary.lists)].filter((id) => known.includes(id));
}

function start(change: Change): Refusal | undefined {
  const { library, state } = change;
  const reason = obstacle(change) ?? library.dictionary(state.rules.dictionary).problem;
  if (reason) return refuse(reason);
  startMatch(change);
}
