import type { GameHandicaps } from '@shared/handicaps';
import type { WordSpielOptions } from './types';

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
