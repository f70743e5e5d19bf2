import type { GameHandicaps } from '@shared/handicaps';
import type { SpellitonyOptions } from './types';

export const handicaps: GameHandicaps<SpellitonyOptions> = {
  offers: ['headStart', 'extraPercent'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => ({ extraPercent: 50 * (strongest - ability) }));
  },
};
