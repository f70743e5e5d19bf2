import type { GameParts } from '@main/games';
import { wordSpielBot } from './bot';
import { wordSpielCoach } from './coach';
import { wordSpielPuzzles } from './puzzle';
import { wordSpiel } from './rules';

export const wordSpielParts: GameParts = {
  engine: wordSpiel,
  bot: wordSpielBot,
  coach: wordSpielCoach,
  puzzles: wordSpielPuzzles,
  lessonSeed: 4711,
  board: {
    field: 'line',
    value: 'letters',
    help: 'the line, or its last few cards',
    mayBeEmpty: false,
    examples: ['--line alien --hand ergystop'],
    jsonExamples: ['{"game": "wordspiel", "line": "fun", "hand": "nyo"}'],
  },
};
