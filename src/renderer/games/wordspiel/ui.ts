import { defineAsyncComponent } from 'vue';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import type { GameUi } from '../game-ui';
import { describe, flights } from './events';

export const wordSpielUi: GameUi<WordSpielTypes> = {
  Board: defineAsyncComponent(() => import('./WordSpielBoard.vue')),
  describe,
  flights,
  shortcuts: [
    { keys: ['↑', '↓'], does: 'Use more or less of the line, where a word fits in several ways' },
    { keys: ['2'], does: 'Swap a card: then type its letter and press Enter' },
    { keys: ['3'], does: 'No word: draw a card' },
  ],
};
