import type { GameId } from '@shared/games';
import type { Examples } from '@shared/languages/language';
import type { Bot } from '@main/engine/bot';
import type { ChallengeRules } from '@main/engine/challenge';
import type { Coach } from '@main/engine/coach';
import type { Game } from '@main/engine/game';
import type { PuzzleMaker } from '@main/engine/puzzle';
import type { Scorekeeper } from '@main/engine/scorekeeper';
import { spellitonyParts } from './spellitony';
import { wordSpielParts } from './wordspiel';

export const GAME_PARTS: Record<GameId, GameParts> = {
  wordspiel: wordSpielParts,
  spellitony: spellitonyParts,
};

/** All that the main process needs of a game. */
export interface GameParts {
  engine: Game;
  bot: Bot;
  /** Left out by a game that cannot be played with real cards. */
  scorekeeper?: Scorekeeper;
  /** Goes with a scorekeeper. */
  challenge?: ChallengeRules;
  /** Without one, the review shows the game's turns and judges nothing. */
  coach?: Coach;
  /** Left out by a game that has no puzzles. */
  puzzles?: PuzzleMaker;
  /** Deals the tutorial's first word, and cards that have an easy answer to any reply. */
  tutorialSeed: number;
  /** Whether a deal lets seat 0 begin with the tutorial's word. If not, the next seed is tried. */
  suitsTutorial?(dealt: unknown, examples: Examples): boolean;
  /** How `wordtable moves` is told the cards on the table. */
  board: {
    /** Its flag and its JSON key: one word, which no other game uses. */
    field: string;
    /** What the help calls the flag's value, and says of it. */
    value: string;
    help: string;
    /** Whether a turn can begin with no cards there. */
    mayBeEmpty: boolean;
    /** For the help: flags, and positions as JSON. */
    examples: string[];
    jsonExamples?: string[];
  };
}

/** A game's rules, for a caller that carries its state without looking inside. */
export function engineFor(id: GameId): Game {
  return GAME_PARTS[id].engine;
}

export function botFor(id: GameId): Bot {
  return GAME_PARTS[id].bot;
}
