import { ALPHABET, lettersOf } from '@shared/cards';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { Play, Position, TurnRecord } from '@main/engine/game';
import { letterNumber } from '@main/lexicon/sorted-words';
import type { WordIndex } from '@main/lexicon/types';
import { activeSeat, chainOf, handOf, type SpellitonyState } from './state';

const SHORTEST_WORD = 2;

export function position(state: SpellitonyState, seat: number): Position | null {
  const asked = state.phase === 'offers' ? !state.offers[seat] : activeSeat(state) === seat;
  if (!asked) return null;
  return {
    board: lettersOf(state.word),
    hand: lettersOf(handOf(state, seat)),
    spent: chainOf(state),
  };
}

export function spellitonyPlays(
  { board, hand, spent }: Position,
  { letterValues }: SpellitonyOptions,
  words: WordIndex,
): Play[] {
  const tableLetters = [...board];
  const keepsATableCard = (word: string): boolean =>
    board === '' || tableLetters.some((letter) => word.includes(letter));
  // Looking values up by letter, as `pointsFor` does, would take a third of the whole search.
  const values = ALPHABET.map((letter) => letterValues[letter] ?? 0);
  function worthOf(word: string): number {
    let worth = 0;
    for (let at = 0; at < word.length; at++) worth += values[letterNumber(word, at)] ?? 0;
    return worth;
  }
  return words
    .spelledFrom(board + hand, Math.max(board.length, SHORTEST_WORD))
    .filter((word) => word !== board && !spent.includes(word) && keepsATableCard(word))
    .map((word) => ({ word, worth: worthOf(word) }));
}

/** Taken before the turn changes the cards. */
export function turnRecord(state: SpellitonyState, seat: number, played: Play | null): TurnRecord {
  return {
    seat,
    round: Math.floor(state.turns.length / state.hands.length) + 1,
    board: lettersOf(state.word),
    hands: state.hands.map(lettersOf),
    spent: chainOf(state),
    played,
  };
}
