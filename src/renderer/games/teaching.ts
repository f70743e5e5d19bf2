import { defineAsyncComponent, type Component } from 'vue';
import type { GameId } from '@shared/games';
import type { Lesson } from '@renderer/table/lesson';
import { spellitonyLesson } from './spellitony/lesson';
import { wordSpielLesson } from './wordspiel/lesson';

/** What the rule book and the first lesson need from a game. */
interface Teaching {
  RulesPage: Component;
  /** Who makes the game, in a sentence. */
  credit: string;
  lesson: Lesson;
}

const TEACHING: Record<GameId, Teaching> = {
  wordspiel: {
    RulesPage: defineAsyncComponent(() => import('./wordspiel/RulesPage.vue')),
    credit: 'WordSpiel was designed by Marsha J. Falco and is published by Set Enterprises.',
    lesson: wordSpielLesson,
  },
  spellitony: {
    RulesPage: defineAsyncComponent(() => import('./spellitony/RulesPage.vue')),
    credit: 'Spellitony is published by Tony’s Fun Factory. This is its “Simple” game.',
    lesson: spellitonyLesson,
  },
};

export function teaching(game: GameId): Teaching {
  return TEACHING[game];
}
