import { defineAsyncComponent } from 'vue';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import { counted } from '@shared/text';
import type { GameUi } from '@renderer/table/game-ui';
import { describe, flights } from './events';

export const wordSpielUi: GameUi<WordSpielTypes> = {
  Board: defineAsyncComponent(() => import('./WordSpielBoard.vue')),
  describe,
  flights,
  ending: ({ round }) => `The fewest points win, after ${counted(round, 'round')}.`,
  hasLastChoice: ({ phase, active }, seat) => phase === 'choosing' && active === seat,
  shortcuts: [
    { keys: ['↑', '↓'], does: 'Use more or less of the line, where a word fits in several ways' },
    { keys: ['2'], does: 'Swap a card: then go to it and press Space' },
    { keys: ['3'], does: 'No word: draw a card' },
    { keys: ['6'], does: 'Keep the card that you draw' },
    { keys: ['7'], does: 'Put it on the line' },
  ],
};
