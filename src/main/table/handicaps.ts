import { GAMES, type HouseRules } from '@shared/games';
import {
  type Amount,
  type Handicap,
  HANDICAP_RANGES,
  handicapIn,
  rulesWith,
  tidied,
} from '@shared/games/handicaps';
import { renewedHandicap } from '@shared/games/renewal';
import { type Refusal, refuse } from '@shared/outcome';
import type { Seat, TableState } from './state';

const AMOUNTS = Object.keys(HANDICAP_RANGES) as Amount[];

/** By seat. */
export function handicapsAt({ seats }: TableState): Handicap[] {
  return seats.map((seat) => seat.handicap ?? {});
}

/** The house rules as they apply to a seat, or with null to somebody who has none. */
export function rulesAt({ rules, seats }: TableState, seat: number | null): HouseRules {
  return seat === null ? rules : rulesWith(rules, seats[seat]?.handicap);
}

export function setHandicap(
  { rules }: TableState,
  seat: Seat,
  handicap: Handicap | null,
): Refusal | undefined {
  const { title, handicaps } = GAMES[rules.game];
  const amount = AMOUNTS.find((each) => handicap?.[each] && !handicaps.offers.includes(each));
  if (amount) return refuse('handicapRule.notOffered', { game: title, amount });
  const given = tidied(handicap);
  if (given) seat.handicap = given;
  else delete seat.handicap;
}

/** Once a released version's game is cleared away, its rules and points go with it. */
export function renewChoices(state: TableState, nextOptions?: object): void {
  const options = { ...state.rules.options, ...nextOptions };
  state.rules = { ...state.rules, options } as HouseRules;
  for (const seat of state.seats) {
    const renewed = handicapIn(state.rules.game, renewedHandicap(seat.handicap ?? {}));
    setHandicap(state, seat, renewed ?? null);
  }
}

/** Cards and points mean something else in another game. Hints and safe tries carry over. */
export function dropAmounts(state: TableState): void {
  for (const seat of state.seats) {
    const { hints, safeTries } = seat.handicap ?? {};
    setHandicap(state, seat, { hints, safeTries });
  }
}
