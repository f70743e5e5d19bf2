import type { GameHandicaps } from '@shared/games/handicaps';
import { neededAgainst, type PairTable } from '@shared/games/pair-table';
import type { SpellitonyOptions } from './types';

/** Fitted under Family, where a bonus also brings a fresh word to a seat that needs one. */
const WORD_BONUS: PairTable = {
  easy: { medium: 6, hard: 8, expert: 9 },
  medium: { hard: 3, expert: 5 },
  hard: { expert: 4 },
};

/** Any bonus brings fresh words, which are too much help for somebody who is nearly level. */
const SMALLEST_BONUS = 2;

export const handicaps: GameHandicaps<SpellitonyOptions> = {
  offers: ['wordBonus'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => {
      const needed = neededAgainst(WORD_BONUS, ability, strongest);
      return { wordBonus: needed < SMALLEST_BONUS ? 0 : needed };
    });
  },
};
