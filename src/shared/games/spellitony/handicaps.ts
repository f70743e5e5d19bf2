import type { GameHandicaps } from '@shared/games/handicaps';
import type { SpellitonyOptions } from './types';

const BONUS_PER_LEVEL = 3;

export const handicaps: GameHandicaps<SpellitonyOptions> = {
  offers: ['wordBonus'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => ({ wordBonus: BONUS_PER_LEVEL * (strongest - ability) }));
  },
};
