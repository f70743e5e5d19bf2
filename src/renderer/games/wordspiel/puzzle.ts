import { defineAsyncComponent } from 'vue';
import { lettersOf } from '@shared/games/cards';
import { t } from '@shared/i18n';
import type { PuzzleUi } from '@renderer/table/game-ui';

export const puzzle: PuzzleUi = {
  Table: defineAsyncComponent(() => import('./PuzzleTable.vue')),
  goal: ({ hand, leaves = 0 }) =>
    leaves === 0
      ? t('wordspiel.puzzle.goal')
      : t('wordspiel.puzzle.goalSome', { count: hand.length - leaves }),
  score: (count) => t('wordspiel.puzzle.words', { count }),
  mayStopEarly: false,
  rest: ({ spent }, { board, hand }) => ({ board: lettersOf(board), hand: lettersOf(hand), spent }),
};
