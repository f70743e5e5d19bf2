import type { Ability, GameHandicaps, Handicap } from '@shared/games/handicaps';
import { sum } from '@shared/lists';
import { neededAgainst, type PairTable } from '@shared/games/pair-table';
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

/** The head start that is still needed after those, over five rounds of ten cards. */
const HEAD_STARTS: Record<'book' | 'trade', PairTable> = {
  book: {
    easy: { medium: 5.4, hard: 12.6, expert: 20 },
    medium: { hard: 7, expert: 15 },
    hard: { expert: 6 },
  },
  trade: {
    easy: { medium: 2.8, hard: 10, expert: 18.6 },
    medium: { hard: 6.6, expert: 13 },
    hard: { expert: 5 },
  },
};

/** How these options' scores compare in size with those of five rounds of ten cards. */
function scaleOf({ rounds, handSize }: WordSpielOptions, seats: number): number {
  const played = rounds === 'one-each' ? seats : rounds;
  // The last few cards are the hardest to shed, so scores shrink more slowly than hands do.
  return (played / 5) * ((handSize + 3) / 13);
}

/** By seat, and never more than the deck can deal. */
function extraCardsFor(abilities: readonly Ability[], options: WordSpielOptions): number[] {
  const weakest = Math.min(...abilities);
  const wanted = abilities.map((ability) => Math.round(CARDS_PER_LEVEL * (ability - weakest)));
  const spare = sum(Object.values(options.letterCounts)) - abilities.length * options.handSize - 1;
  if (sum(wanted) <= Math.max(0, spare)) return wanted;
  return wanted.map((cards) => Math.floor((cards * Math.max(0, spare)) / sum(wanted)));
}

export const handicaps: GameHandicaps<WordSpielOptions> = {
  offers: ['extraCards', 'extraSwaps', 'headStart'],
  fair(abilities, options) {
    const strongest = Math.max(...abilities);
    const extraCards = extraCardsFor(abilities, options);
    const headStarts = HEAD_STARTS[options.trade ? 'trade' : 'book'];
    const scale = scaleOf(options, abilities.length);
    return abilities.map((ability, seat) => ({
      extraCards: extraCards[seat],
      extraSwaps: SWAPS_PER_LEVEL * (strongest - ability),
      headStart: scale * neededAgainst(headStarts, ability, strongest),
    }));
  },
};
