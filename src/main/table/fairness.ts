import { abilitiesAfter, abilityAt } from '@shared/games/abilities';
import { type Ability, fairHandicaps, type Handicap } from '@shared/games/handicaps';
import type { Refusal } from '@shared/outcome';
import type { HostView } from '@shared/protocol/views';
import { setHandicap } from './handicaps';
import { personAt, rememberAbout } from './remembering';
import { scoreSheet } from './scores';
import { NO_SUCH_SEAT } from './seats';
import {
  type Change,
  everybodyIn,
  type Match,
  type Seat,
  type Sitter,
  sittersAt,
  type TableState,
} from './state';

/** Turns Make it fair on or off, with what the host says of people's abilities, by seat id. */
export function makeFair(
  change: Change,
  { on, abilities = {} }: { on: boolean; abilities?: Record<string, Ability> },
): Refusal | undefined {
  const { state } = change;
  for (const [seatId, ability] of Object.entries(abilities)) {
    const seat = everybodyIn(state.seats).find(({ id }) => id === seatId);
    if (!seat) return NO_SUCH_SEAT;
    setAbility(change, seat, ability);
  }
  state.fair = on;
  change.data.rememberFair(on);
  if (!on) for (const seat of state.seats) if (!seat.setByHand) delete seat.handicap;
}

/** Make it fair leaves such a handicap alone, even an empty one. Null takes it back. */
export function setByHand(
  change: Change,
  seat: Seat,
  handicap: Handicap | null,
): Refusal | undefined {
  const { state } = change;
  const refusal = setHandicap(state, seat, handicap);
  if (refusal) return refusal;
  seat.setByHand = state.fair ? handicap !== null : seat.handicap !== undefined;
  // What suits a team says nothing of either person.
  if (seat.teammate) return;
  const latest = { [state.rules.game]: seat.handicap };
  rememberAbout(change, seat, ({ handicaps }) => ({ handicaps: { ...handicaps, ...latest } }));
}

export function setClock(change: Change, seat: Seat, clock: Seat['clock']): void {
  seat.clock = clock;
  if (seat.teammate) return;
  rememberAbout(change, seat, () => ({ clock: clock === 'table' ? undefined : clock }));
}

/** For somebody new to a seat in a game. Their help begins at once; cards and points were dealt. */
export function takeUpHelp(change: Change, seat: Seat): void {
  const { state } = change;
  const { seats, rules } = state;
  const person = personAt(change, seat);
  const abilities = seats.map((each) =>
    each === seat ? abilityAt(seat, person?.ability) : abilityOfSeat(each),
  );
  const fair = state.fair ? fairHandicaps(abilities, rules)[seats.indexOf(seat)] : undefined;
  const { hints, safeTries } = person?.handicaps?.[rules.game] ?? fair ?? {};
  setHandicap(state, seat, { ...seat.handicap, hints, safeTries });
}

/** Keeps handicaps in step with the seats and the rules, and abilities with the result. */
export function updateFairness(change: Change): void {
  const { state } = change;
  if (state.rules.realCards) return;
  if (!state.match) {
    for (const seat of state.seats) recall(change, seat);
    if (state.fair) giveHandicaps(state);
  } else if (state.fair) {
    learn(change, state.match);
  }
}

export function fairnessView({ seats }: TableState): Pick<HostView, 'abilities' | 'setByHand'> {
  const known = everybodyIn(seats).flatMap(({ id, ability }) =>
    ability === undefined ? [] : [[id, ability]],
  );
  return {
    abilities: Object.fromEntries(known),
    setByHand: seats.filter((seat) => seat.setByHand).map(({ id }) => id),
  };
}

/** Brings back what is remembered of a seat's person, when they or the game are new to it. */
function recall(change: Change, seat: Seat): void {
  const { state } = change;
  const { personId, recalled } = seat;
  const { game } = state.rules;
  if (recalled?.game === game && recalled.personId === personId) return;
  seat.recalled = personId ? { game, personId } : { game };
  if (recalled?.personId && recalled.personId !== personId) clearHelp(seat);

  const person = personAt(change, seat);
  if (person?.ability !== undefined) seat.ability = person.ability;
  if (person?.clock !== undefined) seat.clock = person.clock;
  const handicap = person?.handicaps?.[game];
  if (handicap) seat.setByHand = !setHandicap(state, seat, handicap);
  else if (recalled?.game !== game) seat.setByHand = !state.fair && seat.handicap !== undefined;
}

function clearHelp(seat: Seat): void {
  delete seat.ability;
  delete seat.handicap;
  delete seat.setByHand;
  seat.clock = 'table';
}

/** A team has its stronger member's. */
function abilityOfSeat(seat: Seat): Ability {
  return Math.max(...sittersAt(seat).map(({ ability }) => abilityAt(seat, ability)));
}

function giveHandicaps(state: TableState): void {
  const abilities = state.seats.map(abilityOfSeat);
  const handicaps = fairHandicaps(abilities, state.rules);
  state.seats.forEach((seat, position) => {
    if (!seat.setByHand) setHandicap(state, seat, handicaps[position] ?? null);
  });
}

/** It always counts from the abilities at the deal, so a game teaches once however often it is asked. */
function learn(change: Change, match: Match): void {
  const { seats } = change.state;
  const hasTeam = seats.some(({ teammate }) => teammate);
  const atDeal = (match.abilities ??= seats.map((seat) =>
    hasTeam || seat.setByHand ? null : abilityAt(seat, seat.ability),
  ));
  if (!match.end) {
    // A bot that stands in for somebody shows nothing about them.
    seats.forEach(({ bot, memberId, vacated }, position) => {
      if (bot && (memberId || vacated)) atDeal[position] = null;
    });
  } else if (!match.end.early) {
    const after = abilitiesAfter(atDeal, scoreSheet(change));
    seats.forEach((seat, position) => {
      const ability = after[position] ?? null;
      const isBot = seat.bot !== null && seat.memberId === null;
      if (!isBot && ability !== null && ability !== seat.ability) setAbility(change, seat, ability);
    });
  }
}

function setAbility(change: Change, seat: Sitter, ability: Ability): void {
  seat.ability = ability;
  rememberAbout(change, seat, () => ({ ability }));
}
