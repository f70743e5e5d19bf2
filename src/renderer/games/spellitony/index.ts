import { type Component, defineAsyncComponent } from 'vue';
import { setTurnsOf, spellitonyInfo } from '@shared/games/spellitony/info';
import type { SpellitonyOptions, SpellitonyTypes } from '@shared/games/spellitony/types';
import type { Language } from '@shared/languages';
import { range } from '@shared/lists';
import { message, t } from '@shared/i18n';
import { positionsOf, sketchCards } from '@renderer/ui/cards/card-picture';
import { withWholeCatalogue } from '@renderer/ui/locale';
import { changedLetters } from '@renderer/ui/rules/rule-wording';
import type { GameUi } from '@renderer/table/game-ui';
import { endsWithWinningPass, describeEnding } from './endings';
import { describe, flights } from './events';
import { tutorial } from './tutorial';
import { puzzle } from './puzzle';

const loadBoard = (): Promise<Component> => import('./SpellitonyBoard.vue');

function differences(options: SpellitonyOptions, language: Language): string[] {
  const book = spellitonyInfo.book.options;
  const { sets, timeLimitMinutes: minutes, wordlessCircles: circles, letterValues } = options;
  const letters = changedLetters(letterValues, language.letterValues);
  const turns = setTurnsOf(options);
  return [
    turns !== null && t('spellitony.options.turnCount', { turns }),
    options.freshWords && t('spellitony.options.fresh'),
    sets !== book.sets && t('spellitony.options.setCount', { sets }),
    minutes !== 'off' && t('spellitony.options.minuteCount', { minutes }),
    turns === null &&
      circles !== book.wordlessCircles &&
      t('spellitony.options.circleCount', { circles }),
    letters !== '' && t('spellitony.options.ownValues', { letters }),
  ].filter((difference) => difference !== false);
}

export const spellitonyUi: GameUi<SpellitonyTypes> = {
  Board: defineAsyncComponent(loadBoard),
  loadBoard,
  Tv: defineAsyncComponent(() => import('./SpellitonyTv.vue')),
  RealCardsBoard: withWholeCatalogue(() => import('./real-cards/RealCardsBoard.vue')),
  RealCardsOptions: defineAsyncComponent(() => import('./real-cards/RealCardsOptions.vue')),
  describe,
  flights,
  ending: ({ ending }, table) => ending && describeEnding(ending, table),
  shortcuts: [
    { keys: ['2'], does: 'spellitony.board.copyKey' },
    { keys: ['3'], does: 'spellitony.board.discardKey' },
  ],

  OptionsEditor: defineAsyncComponent(() => import('./OptionsEditor.vue')),
  MoreOptionsEditor: defineAsyncComponent(() => import('./MoreOptionsEditor.vue')),
  differences,
  hasDealer: false,

  picture: ({ examples, letterValues }) => sketchCards(examples.changes[1], letterValues),
  RulesPage: defineAsyncComponent(() => import('./RulesPage.vue')),
  credit: 'spellitony.book.credit',
  refusedWord: 'spellitony.judge.refused',
  tutorial,
  puzzle,
  terms: ({ options }) => ({
    worth: (count) => message('points', { count }),
    more: (count) => message('spellitony.advice.more', { count }),
    boardName: 'spellitony.board.name',
    boardCards: Infinity,
    face: { lowercase: true, values: options.letterValues },
    wonByPassing: ({ turns, sheet }) => endsWithWinningPass(turns, sheet.leaders, options),
    turnName: (number) => message('spellitony.row', { number }),
    fromHand({ word }, board) {
      const fromTable = positionsOf(board, word);
      return range(word.length).filter((position) => !fromTable.includes(position));
    },
  }),
};
