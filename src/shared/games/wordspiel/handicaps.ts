import type { GameHandicaps, Handicap } from '@shared/handicaps';
import type { WordSpielOptions } from './types';

export const SMALLEST_HAND = 3;

export function handSizeWith({ handSize }: WordSpielOptions, handicap?: Handicap): number {
  return handSize + (handicap?.extraCards ?? 0);
}

export function swapsWith({ swaps }: WordSpielOptions, handicap?: Handicap): number {
  return swaps + (handicap?.extraSwaps ?? 0);
}

export const handicaps: GameHandicaps<WordSpielOptions> = {
  offers: ['extraCards', 'extraSwaps', 'headStart'],
  fair(abilities, { rounds }) {
    const strongest = Math.max(...abilities);
    const played = rounds === 'one-each' ? abilities.length : rounds;
    return abilities.map((ability) => {
      const gap = strongest - ability;
      return { extraCards: -gap, extraSwaps: gap, headStart: gap * played };
    });
  },
};
