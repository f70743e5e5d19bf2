import { lettersOf } from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import { itemAt } from '@shared/lists';
import type { GameParts } from '@main/games';
import { wordSpielBot } from './bot';
import { wordSpielChallenge } from './challenge';
import { wordSpielCoach } from './coach';
import { wordSpielPuzzles } from './puzzle';
import { wordSpiel } from './rules';
import { wordSpielScorekeeper } from './scorekeeper';
import type { WordSpielState } from './state';

export const wordSpielParts: GameParts = {
  engine: wordSpiel,
  scorekeeper: wordSpielScorekeeper,
  bot: wordSpielBot,
  challenge: wordSpielChallenge,
  coach: wordSpielCoach,
  puzzles: wordSpielPuzzles,
  tutorialSeed: 4711,
  // Whoever does not deal begins, from the top card of the pile.
  suitsTutorial: ({ pile, firstDealer, players }: WordSpielState, { short }) =>
    firstDealer === 1 &&
    fitWord(short, lettersOf(pile.slice(-1)), lettersOf(itemAt(players, 0).hand)).ok,
  board: {
    field: 'line',
    value: 'letters',
    help: 'the line, or its last few cards',
    mayBeEmpty: false,
    examples: ['--line alien --hand ergystop'],
    jsonExamples: ['{"game": "wordspiel", "line": "fun", "hand": "nyo"}'],
  },
};
