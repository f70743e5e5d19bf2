import { pickCards } from '@shared/games/cards';
import { itemAt } from '@shared/lists';
import type { GameParts } from '@main/games';
import { spellitonyBot } from './bot';
import { spellitonyChallenge } from './challenge';
import { spellitonyCoach } from './coach';
import { spellitonyPuzzles } from './puzzle';
import { spellitony } from './rules';
import { spellitonyScorekeeper } from './scorekeeper';
import type { SpellitonyState } from './state';

export const spellitonyParts: GameParts = {
  engine: spellitony,
  scorekeeper: spellitonyScorekeeper,
  bot: spellitonyBot,
  challenge: spellitonyChallenge,
  coach: spellitonyCoach,
  puzzles: spellitonyPuzzles,
  tutorialSeed: 197,
  suitsTutorial: ({ hands }: SpellitonyState, { opening }) =>
    !pickCards(opening, itemAt(hands, 0)).missing,
  board: {
    field: 'table',
    value: 'word',
    help: 'the word on the table',
    mayBeEmpty: true,
    examples: ['--table quiz --hand ckaeltr', '--game spellitony --hand quizart     (the opening)'],
  },
};
