import type { TypedCards } from '@shared/api/judge';
import type { HouseRules } from '@shared/games';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Hint } from '@shared/protocol/views';
import { stepsTo, wordToHint } from '@main/engine/hint';
import type { Dictionary } from '@main/lexicon/types';
import { GAME_PARTS } from '.';

/** Every step of a hint to an easy word, for real cards. The same cards get the same hint. */
export function hintForCards(
  cards: TypedCards,
  { game, options }: HouseRules,
  dictionary: Dictionary,
  spent: readonly string[] = [],
): Outcome<Hint[]> {
  const { engine, board: needs } = GAME_PARTS[game];
  const { fold, isPlain } = dictionary.language;
  const [board, hand] = [fold(cards.board), fold(cards.hand)];
  if (!hand || !(board || needs.mayBeEmpty)) return refuse('refused.cardsMissing');
  if (!isPlain(board + hand)) return refuse('verdict.notLetters');

  const position = { board, hand, spent };
  const word = wordToHint(engine, { kind: 'easy', position, turn: 0, options, dictionary });
  return succeed(word ? stepsTo(word) : [{ step: 'none-easy' }]);
}
