import { type Component, defineAsyncComponent } from 'vue';
import { hasLastChoice, wordSpielInfo } from '@shared/games/wordspiel/info';
import type { WordSpielOptions, WordSpielTypes } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { range, sum } from '@shared/lists';
import { message, t } from '@shared/i18n';
import { sketchCards } from '@renderer/ui/cards/card-picture';
import { withWholeCatalogue } from '@renderer/ui/locale';
import { changedLetters } from '@renderer/ui/rules/rule-wording';
import type { GameUi } from '@renderer/table/game-ui';
import { describe, flights } from './events';
import { tutorial } from './tutorial';
import { puzzle } from './puzzle';

const loadBoard = (): Promise<Component> => import('./WordSpielBoard.vue');

function differences(options: WordSpielOptions, language: Language): string[] {
  const book = wordSpielInfo.book.options;
  const { rounds, handSize, swaps, wildCards, trade, noRepeats, letterCounts } = options;
  const letters = changedLetters(letterCounts, language.letterCounts);
  const cards = sum(Object.values(letterCounts));
  return [
    rounds !== book.rounds &&
      (rounds === 'one-each'
        ? t('wordspiel.options.roundEach')
        : t('wordspiel.options.roundCount', { rounds })),
    handSize !== book.handSize && t('wordspiel.options.cardCount', { handSize }),
    swaps !== book.swaps && t('wordspiel.options.swapCount', { swaps }),
    wildCards && t('wordspiel.options.wildCards'),
    trade && t('wordspiel.options.trade'),
    noRepeats && t('wordspiel.options.noRepeats'),
    letters !== '' && t('wordspiel.options.ownDeck', { cards, letters }),
  ].filter((difference) => difference !== false);
}

export const wordSpielUi: GameUi<WordSpielTypes> = {
  Board: defineAsyncComponent(loadBoard),
  loadBoard,
  Tv: defineAsyncComponent(() => import('./WordSpielTv.vue')),
  RealCardsBoard: withWholeCatalogue(() => import('./real-cards/RealCardsBoard.vue')),
  RealCardsOptions: defineAsyncComponent(() => import('./RoundsField.vue')),
  describe,
  flights,
  ending: ({ round }) => t('wordspiel.board.ending', { rounds: round }),
  hasLastChoice,
  shortcuts: [
    { keys: ['↑', '↓'], does: 'wordspiel.board.overlapKey' },
    { keys: ['2'], does: 'wordspiel.board.swapKey' },
    { keys: ['3'], does: 'wordspiel.board.drawKey' },
    { keys: ['6'], does: 'wordspiel.board.keepKey' },
    { keys: ['7'], does: 'wordspiel.board.place' },
  ],

  OptionsEditor: defineAsyncComponent(() => import('./OptionsEditor.vue')),
  MoreOptionsEditor: defineAsyncComponent(() => import('./MoreOptionsEditor.vue')),
  differences,
  hasDealer: true,

  picture: ({ examples }) => sketchCards(examples.overlap),
  RulesPage: defineAsyncComponent(() => import('./RulesPage.vue')),
  credit: 'wordspiel.book.credit',
  refusedWord: 'wordspiel.judge.refused',
  tutorial,
  puzzle,
  terms: () => ({
    worth: (count) => message('cards', { count }),
    more: (count) => message('wordspiel.advice.more', { count }),
    boardName: 'wordspiel.board.name',
    boardCards: 8,
    face: {},
    fromHand: ({ word, worth }) => range(word.length).slice(-worth),
    turnName: (round, turn) => message('wordspiel.coach.turn', { round, turn }),
  }),
};
