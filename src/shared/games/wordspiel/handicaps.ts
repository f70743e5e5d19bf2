import type { Ability, GameHandicaps, Handicap } from '@shared/games/handicaps';
import { sum } from '@shared/lists';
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

/**
 * The stronger players take more cards. Dealing fewer to the weakest evens a game about as well,
 * but leaves them fewer words to play.
 */
const CARDS_PER_LEVEL = 2;
const SWAPS_PER_LEVEL = 2;
const WILD_CARDS_PER_LEVEL = 1;

/** By seat, and never more than the deck can deal. */
function extraCardsFor(abilities: readonly Ability[], options: WordSpielOptions): number[] {
  const weakest = Math.min(...abilities);
  const wanted = abilities.map((ability) => Math.round(CARDS_PER_LEVEL * (ability - weakest)));
  const spare = sum(Object.values(options.letterCounts)) - abilities.length * options.handSize - 1;
  if (sum(wanted) <= Math.max(0, spare)) return wanted;
  return wanted.map((cards) => Math.floor((cards * Math.max(0, spare)) / sum(wanted)));
}

export const handicaps: GameHandicaps<WordSpielOptions> = {
  offers: ['wildCards', 'extraCards', 'extraSwaps'],
  fair(abilities, options) {
    const strongest = Math.max(...abilities);
    const extraCards = extraCardsFor(abilities, options);
    return abilities.map((ability, seat) => ({
      extraCards: extraCards[seat],
      extraSwaps: SWAPS_PER_LEVEL * (strongest - ability),
      wildCards: WILD_CARDS_PER_LEVEL * (strongest - ability),
    }));
  },
};
