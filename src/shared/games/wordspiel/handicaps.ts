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

/** A wild card makes up for a whole level, and is worth about three cards fewer. */
const CARDS_PER_WILD_CARD = 3;
const SWAPS_PER_LEVEL = 2;

export const handicaps: GameHandicaps<WordSpielOptions> = {
  offers: ['wildCards', 'extraCards', 'extraSwaps'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => {
      const behind = strongest - ability;
      const cards = Math.round(CARDS_PER_WILD_CARD * behind);
      return {
        wildCards: Math.floor(cards / CARDS_PER_WILD_CARD),
        extraCards: -(cards % CARDS_PER_WILD_CARD),
        extraSwaps: SWAPS_PER_LEVEL * behind,
      };
    });
  },
};
