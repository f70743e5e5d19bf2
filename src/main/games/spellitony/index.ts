import type { GameParts } from '@main/games';
import { spellitonyBot } from './bot';
import { spellitony } from './rules';

export const spellitonyParts: GameParts = {
  engine: spellitony,
  bot: spellitonyBot,
  lessonSeed: 197,
  board: {
    field: 'table',
    value: 'word',
    help: 'the word on the table',
    mayBeEmpty: true,
    examples: ['--table quiz --hand ckaeltr', '--game spellitony --hand quizart     (the opening)'],
  },
};
