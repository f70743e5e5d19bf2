import { BOT_LEVELS, type BotLevel } from './bots';
import { type GameId, gameInfo, GAMES, type HouseRules } from '.';
import type { CommonRules } from './rule-schemas';

/** How one seat's game differs from the house rules. Whatever is left out does not differ. */
export interface Handicap {
  /** Cards more than the table's hand size, or with a minus, fewer. */
  extraCards?: number;
  /** Swaps more than the table's, in each round. */
  extraSwaps?: number;
  /** Cards of the hand that are turned face down at each deal, and stand for any letter. */
  wildCards?: number;
  /** Points added to each of the seat's words. It fades as the seat pulls ahead. */
  wordBonus?: number;
  /** It applies where it is more than the table allows. */
  hints?: 'limited' | 'free';
  /** An unlisted word is refused at no cost, where others would risk a challenge. */
  safeTries?: boolean;
  /** Only in a released version's game: points in the seat's favour, once. */
  headStart?: number;
  /** Only in a released version's game: a share of the seat's own points, added to them. */
  extraPercent?: number;
}

/** The least and the most of each handicap that is a number, and can be chosen. */
export const HANDICAP_RANGES = {
  extraCards: [-7, 10],
  extraSwaps: [0, 9],
  wildCards: [0, 5],
  wordBonus: [0, 10],
} as const;

export type Amount = keyof typeof HANDICAP_RANGES;

/** Strength on the bots' scale, from 0 (easy) to 3 (expert). Fractions lie between two levels. */
export type Ability = number;
export const MAX_ABILITY: Ability = BOT_LEVELS.length - 1;

export function abilityOf(level: BotLevel): Ability {
  return BOT_LEVELS.indexOf(level);
}

/** A game's part in handicaps. Hints and safe tries are the table's, so every game has them. */
export interface GameHandicaps<Options> {
  offers: readonly Amount[];
  /** By seat, the amounts that give these abilities an even chance. They need not be whole. */
  fair(abilities: readonly Ability[], options: Options): Pick<Handicap, Amount>[];
}

/** How far behind the strongest a player is before Make it fair gives hints and safe tries. */
const GAP_FOR_COACHING = 1;

/** By seat, the handicaps that give these abilities an even chance. Equals get none. */
export function fairHandicaps(abilities: readonly Ability[], rules: HouseRules): Handicap[] {
  const game = gameInfo(rules.game);
  const onScale = abilities.map((ability) => within(ability, [0, MAX_ABILITY]));
  const strongest = Math.max(...onScale);
  return game.handicaps.fair(onScale, rules.options).map((amounts, seat) => {
    const handicap: Handicap = {};
    for (const amount of game.handicaps.offers) {
      handicap[amount] = within(Math.round(amounts[amount] ?? 0), HANDICAP_RANGES[amount]);
    }
    const ability = onScale[seat] ?? strongest;
    if (ability < abilityOf('medium') && strongest - ability >= GAP_FOR_COACHING) {
      if (rules.hints === 'off') handicap.hints = 'limited';
      handicap.safeTries = rules.unlistedWords === 'challenge';
    }
    return tidied(handicap) ?? {};
  });
}

function within(value: number, [least, most]: readonly [number, number]): number {
  return Math.max(least, Math.min(most, value));
}

/** Without the parts that change nothing; undefined if that is all of them. */
export function tidied(handicap: Handicap | null | undefined): Handicap | undefined {
  const parts = Object.entries(handicap ?? {}).filter(([, value]) => Boolean(value));
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

/** Cards, swaps and points: a handicap without its hints and safe tries. */
export function amountsOf(handicap: Handicap | undefined): Handicap | undefined {
  return tidied({ ...handicap, hints: undefined, safeTries: undefined });
}

/** The part of a handicap that a new game of this kind can have. */
export function handicapIn(game: GameId, handicap: Handicap = {}): Handicap | undefined {
  const amounts = GAMES[game].handicaps.offers.map((amount) => [amount, handicap[amount]]);
  const { hints, safeTries } = handicap;
  return tidied({ ...Object.fromEntries(amounts), hints, safeTries });
}

/** The house rules as they apply to one seat. */
export function rulesWith<Rules extends CommonRules>(rules: Rules, handicap: Handicap = {}): Rules {
  return {
    ...rules,
    hints: rules.hints === 'free' ? 'free' : (handicap.hints ?? rules.hints),
    unlistedWords: handicap.safeTries ? 'refuse' : rules.unlistedWords,
  };
}

/** What a released version's handicap adds to the total of a seat that has scored so much. */
export function handicapPoints(
  { headStart = 0, extraPercent = 0 }: Handicap,
  scored: number,
  best: 'lowest' | 'highest',
): number {
  const favour = headStart + Math.round((Math.max(0, scored) * extraPercent) / 100);
  return best === 'lowest' ? 0 - favour : favour;
}
