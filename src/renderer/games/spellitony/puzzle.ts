import { defineAsyncComponent } from 'vue';
import { lettersOf } from '@shared/games/cards';
import { PUZZLE_TURNS } from '@shared/games/spellitony/puzzle';
import { t } from '@shared/i18n';
import type { PuzzleUi } from '@renderer/table/game-ui';

export const puzzle: PuzzleUi = {
  Table: defineAsyncComponent(() => import('./PuzzleTable.vue')),
  goal: ({ turns = PUZZLE_TURNS }) => t('spellitony.puzzle.goal', { turns }),
  score: (count) => t('points', { count }),
  mayStopEarly: true,
  rest: ({ board: first, spent = [], values, turns = PUZZLE_TURNS }, position) => ({
    board: lettersOf(position.board),
    hand: lettersOf(position.hand),
    deck: lettersOf(position.deck),
    spent: [...spent, first, ...position.words].filter((word) => word !== ''),
    values,
    turns: turns - position.words.length,
  }),
};
