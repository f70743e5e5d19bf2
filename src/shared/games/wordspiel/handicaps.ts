import type { GameHandicaps, Handicap } from '@shared/games/handicaps';
import type { WordSpielOptions } from './types';

export const SMALLEST_HAND = 3;

export function handSizeWith({ handSize }: WordSpielOptions, handicap?: Handicap): number {
  return handSize + (handicap?.extraCards ?? 0);
}

/** How many cards are mixed with a spelling word's: half a hand. */
export function otherCardsWith({ handSize }: WordSpielOptions, handicap?: Handicap): number {
  return Math.max(1, Math.ceil(handSize / 2) + (handicap?.extraCards ?? 0));
}

export function swapsWith({ swaps }: WordSpielOptions, handicap?: Handicap): number {
  return swaps + (handicap?.extraSwaps ?? 0);
}

/** Each whole level earns a wild card. The thirds between earn a card fewer each. */
const STEPS_PER_LEVEL = 3;
const SWAPS_PER_LEVEL = 2;
/** From this ability up, a player makes use of swaps, and has them in place of the first card fewer. */
const SWAPS_WELL = 1;
/**
 * A wild card does little for a player of short words. Where no word earns one anyway, a beginner
 * with a full hand has this many cards fewer in place of the first.
 */
const CARDS_FOR_A_WILD = 2;
const FULL_HAND = 10;
/** So far above such a beginner, the strongest holds a card more: a finer step than one fewer. */
const LEAD_FOR_A_CARD = 2;

export const handicaps: GameHandicaps<WordSpielOptions> = {
  offers: ['wildCards', 'extraCards', 'extraSwaps'],
  fair(abilities, { handSize, wildCards }) {
    const strongest = Math.max(...abilities);
    const weakest = Math.min(...abilities);
    const hasBeginner = wildCards && handSize >= FULL_HAND && weakest < SWAPS_WELL;
    const topHoldsMore = hasBeginner && strongest - weakest >= LEAD_FOR_A_CARD;
    return abilities.map((ability) => {
      if (ability === strongest) return { extraCards: Number(topHoldsMore) };
      const behind = strongest - ability;
      const steps = Math.round(STEPS_PER_LEVEL * behind);
      const levels = Math.floor(steps / STEPS_PER_LEVEL);
      const swapsWell = ability >= SWAPS_WELL;
      const forLevels = levels === 0 ? 0 : Math.max(levels - 1, swapsWell ? 0 : 1);
      const exchanged = Number(hasBeginner && !swapsWell && levels > 0);
      const fewer = forLevels + (steps % STEPS_PER_LEVEL) + CARDS_FOR_A_WILD * exchanged;
      return {
        wildCards: levels - exchanged,
        extraCards: -Math.min(fewer, handSize - SMALLEST_HAND),
        extraSwaps: swapsWell ? SWAPS_PER_LEVEL * behind : 0,
      };
    });
  },
};
