import type { LetterTable } from '@shared/cards';
import type { GameRecord, ReviewTurn } from '@shared/game-record';
import type { GameId, HouseRules, RulesOf } from '@shared/games';
import { range } from '@shared/lists';
import { endsWithWinningPass } from '@renderer/games/spellitony/endings';

type ReviewPlay = NonNullable<ReviewTurn['best']>;

/** How a game's cards are printed. */
export interface CardFace {
  lowercase?: boolean;
  values?: LetterTable;
}

/** How the coach speaks of one game, and draws its cards. */
export interface GameTerms {
  /** What a word is worth so many of. */
  unit: string;
  boardName: string;
  /** How many of the board's cards to show, counting from its end. */
  boardCards: number;
  face: CardFace;
  /** The positions in a word of the cards that come from the hand. */
  fromHand(play: ReviewPlay, board: string): number[];
  /** Whether the last turn won the game by making no word, in a game where that can be. */
  wonByPassing?(record: GameRecord): boolean;
}

/** The positions in `letters` of one card for each of `wanted`. */
export function positionsOf(wanted: string, letters: string): number[] {
  const left = [...letters];
  return [...wanted].flatMap((letter) => {
    const position = left.indexOf(letter);
    if (position >= 0) left[position] = '';
    return position >= 0 ? [position] : [];
  });
}

const TERMS: { [Id in GameId]: (rules: RulesOf<Id>) => GameTerms } = {
  wordspiel: () => ({
    unit: 'card',
    boardName: 'The end of the line',
    boardCards: 8,
    face: {},
    fromHand: ({ word, worth }) => range(word.length).slice(-worth),
  }),
  spellitony: ({ options }) => ({
    unit: 'point',
    boardName: 'The word on the table',
    boardCards: Infinity,
    face: { lowercase: true, values: options.letterValues },
    wonByPassing: ({ turns, sheet }) => endsWithWinningPass(turns, sheet.leaders, options),
    fromHand({ word }, board) {
      const fromTable = positionsOf(board, word);
      return range(word.length).filter((position) => !fromTable.includes(position));
    },
  }),
};

export function termsFor(rules: HouseRules): GameTerms {
  // TypeScript cannot see that the terms were looked up by these rules' own game id.
  return (TERMS[rules.game] as (rules: HouseRules) => GameTerms)(rules);
}
