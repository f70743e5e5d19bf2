import { lettersOf } from '@shared/cards';
import { MAX_WORD_LENGTH } from '@shared/text';
import type { Play, Position, TurnRecord } from '@main/engine/game';
import type { WordIndex } from '@main/lexicon/types';
import { playerAt, type WordSpielState } from './state';

/** As much of the line's end as a review shows. */
const REVIEWED_LETTERS = 20;

export function position(state: WordSpielState, seat: number): Position | null {
  if (state.phase !== 'turn' || state.active !== seat) return null;
  return {
    board: lettersOf(state.line),
    hand: lettersOf(playerAt(state, seat).hand),
    spent: state.spentWords,
  };
}

/** Each word once, with the overlap that sheds most cards. */
export function wordSpielPlays({ board, hand, spent }: Position, words: WordIndex): Play[] {
  const plays: Play[] = [];
  const seen = new Set(spent);
  for (let overlap = 1; overlap <= Math.min(board.length, MAX_WORD_LENGTH); overlap++) {
    for (const word of words.extending(board.slice(-overlap), hand)) {
      if (!seen.has(word)) plays.push({ word, worth: word.length - overlap });
      seen.add(word);
    }
  }
  return plays;
}

/** Taken before the turn changes the cards. */
export function turnRecord(state: WordSpielState, seat: number, played: Play | null): TurnRecord {
  return {
    seat,
    round: state.round,
    board: lettersOf(state.line.slice(-REVIEWED_LETTERS)),
    hands: state.players.map((player) => lettersOf(player.hand)),
    spent: [...state.spentWords],
    played,
  };
}
