import type { GameHandicaps } from '@shared/games/handicaps';
import { neededAgainst, type PairTable } from '@shared/games/pair-table';
import type { SpellitonyOptions } from './types';

/** A share suits a game of any length, and unlike a head start it must be earned with words. */
const EXTRA_PERCENT: PairTable = {
  easy: { medium: 125, hard: 370, expert: 800 },
  medium: { hard: 100, expert: 340 },
  hard: { expert: 125 },
};

export const handicaps: GameHandicaps<SpellitonyOptions> = {
  offers: ['headStart', 'extraPercent'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => ({
      extraPercent: neededAgainst(EXTRA_PERCENT, ability, strongest),
    }));
  },
};
