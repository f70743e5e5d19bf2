import { gameInfo, type HouseRules } from '.';
import { type Handicap, HANDICAP_RANGES, tidied } from './handicaps';

// A released version's game finishes as it began. This is what its choices become for the next.

/** About what one level's gap was given as a head start in WordSpiel. */
const HEAD_START_PER_WILD_CARD = 7;
/** A head start is spread over a Family game's words, and a share is of a child's usual word. */
const WORDS_IN_A_GAME = 6;
const POINTS_IN_A_WORD = 10;

/** Points become each game's own help. `handicapIn` then picks out one game's. */
export function renewedHandicap({ headStart = 0, extraPercent = 0, ...rest }: Handicap): Handicap {
  const wildCards = Math.ceil(headStart / HEAD_START_PER_WILD_CARD);
  const bonus = Math.ceil(headStart / WORDS_IN_A_GAME + (extraPercent * POINTS_IN_A_WORD) / 100);
  return {
    ...tidied({
      wildCards: Math.min(wildCards, HANDICAP_RANGES.wildCards[1]),
      wordBonus: Math.min(bonus, HANDICAP_RANGES.wordBonus[1]),
    }),
    ...rest,
  };
}

export function renewedRules(rules: HouseRules): HouseRules {
  const game = gameInfo(rules.game);
  return { ...rules, options: game.renewed?.(rules.options) ?? rules.options } as HouseRules;
}
