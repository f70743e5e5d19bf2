import { defineAsyncComponent } from 'vue';
import type { SpellitonyTypes } from '@shared/games/spellitony/types';
import type { GameUi } from '@renderer/table/game-ui';
import { tellEnding } from './endings';
import { describe, flights } from './events';

export const spellitonyUi: GameUi<SpellitonyTypes> = {
  Board: defineAsyncComponent(() => import('./SpellitonyBoard.vue')),
  describe,
  flights,
  ending: ({ ending }, table) => ending && tellEnding(ending, table),
  shortcuts: [
    { keys: ['2'], does: 'Copy the word on the table, to add to it' },
    { keys: ['3'], does: 'No word: then type the letter to discard and press Enter' },
  ],
};
