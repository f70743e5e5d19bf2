import { message, type Message } from '@shared/i18n';
import type { LobbyAction } from '@shared/protocol/client-messages';
import type { HouseRules } from '@shared/games';
import { carriedOver, MIN_SEATS } from '@shared/games/house-rules';
import { renewedRules } from '@shared/games/renewal';
import { itemAt } from '@shared/lists';
import { type Refusal, refuse, refuseWith } from '@shared/outcome';
import { personWithId } from '@shared/library/people';
import { updateFairness, makeFair, setByHand, setClock } from './fairness';
import { dropAmounts, handicapsAt } from './handicaps';
import { startMatch } from './match';
import { botName } from './names';
import { removePlayer } from './people';
import { meansSomebodyIn } from './remembering';
import { addSeat, hasFreeSeat, NO_SUCH_SEAT, returnToLobby, sit, TABLE_FULL } from './seats';
import { whyNoSpellingWords } from './spelling';
import { type Change, dealtGameOf, phaseOf, type Context } from './state';
import { splitTeam, teamUp } from './teams';
import { checkWordLists, whyTooFewWords } from './words';

/** Why the game cannot start yet, or null. */
export function obstacle(context: Context): Message | null {
  const { seats, rules } = context.state;
  if (seats.length < MIN_SEATS) return message('tableSays.needsPlayers');
  const game = dealtGameOf(context);
  if (!game) return null;
  const handicaps = handicapsAt(context.state);
  return (
    game.obstacle(rules.options, seats.length, handicaps) ??
    whyTooFewWords(context) ??
    whyNoSpellingWords(context)
  );
}

/** The host's powers between games. Any of them clears a finished game away. */
export function arrangeLobby(change: Change, action: LobbyAction): Refusal | undefined {
  const { state } = change;
  if (phaseOf(state) === 'playing') return refuse('refused.gameUnderWay');
  returnToLobby(change);

  switch (action.type) {
    case 'to-lobby':
      return;
    case 'start':
      return start(change);
    case 'choose-game':
      return setRules(change, carriedOver(state.rules, change.data.rulesFor(action.game)));
    case 'set-rules':
      return setRules(change, action.rules);
    case 'seat-person':
      return seatPerson(change, action.personId);
    case 'make-fair':
      return makeFair(change, action);
    case 'add-bot':
      if (!hasFreeSeat(state)) return TABLE_FULL;
      addSeat(change, { name: botName(state.seats), memberId: null, bot: action.level });
      return;
    default:
      return arrangeSeat(change, action);
  }
}

/** A second tap finds them seated, and does nothing. */
function seatPerson(change: Change, personId: string): Refusal | undefined {
  const { state, data } = change;
  const people = data.people();
  const person = personWithId(people, personId);
  if (!person) return refuse('storage.personGone');
  if (meansSomebodyIn(people, person.name, state.seats)) return;
  return hasFreeSeat(state) ? sit(change, itemAt(state.members, 0), person.name) : TABLE_FULL;
}

function arrangeSeat(
  change: Change,
  action: Extract<LobbyAction, { seatId: string | null }>,
): Refusal | undefined {
  const { state } = change;
  const seat = state.seats.find(({ id }) => id === action.seatId);
  if (action.type === 'set-dealer' && (seat || action.seatId === null)) {
    state.firstDealerId = action.seatId;
    return;
  }
  if (!seat) return NO_SUCH_SEAT;

  if (action.type === 'set-clock') setClock(change, seat, action.clock);
  if (action.type === 'set-handicap') return setByHand(change, seat, action.handicap);
  if (action.type === 'set-teammate') {
    return action.teammateId ? teamUp(change, seat, action.teammateId) : splitTeam(change, seat);
  }
  if (action.type === 'move-seat') {
    state.seats = state.seats.filter((other) => other !== seat).toSpliced(action.to, 0, seat);
  }
  if (action.type === 'remove-seat') return removePlayer(change, seat);
}

export function setRules(change: Change, rules: HouseRules): undefined {
  const { state, data } = change;
  if (rules.game !== state.rules.game) dropAmounts(state);
  state.rules = { ...renewedRules(rules) };
  // Only a table that was opened for them plays with real cards.
  delete state.rules.realCards;
  if (!state.match) state.notice = null;
  checkWordLists(change);
  data.rememberRules(state.rules);
}

function start(change: Change): Refusal | undefined {
  // A rematch has not been through the lobby.
  updateFairness(change);
  const why = obstacle(change);
  if (why) return refuseWith(why);
  startMatch(change);
}
