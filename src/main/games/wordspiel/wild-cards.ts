import { type Card, isWild, WILD } from '@shared/games/cards';
import type { WordSpielState } from './state';

/** The same hand with these cards wild. Their own letters are put aside, where no view looks. */
export function turnWild(state: WordSpielState, hand: Card[], cards: readonly Card[]): Card[] {
  for (const { id, letter } of cards) (state.trueLetters ??= {})[id] = letter;
  return hand.map((card) => (cards.includes(card) ? { id: card.id, letter: WILD } : card));
}

/** The cards of a new hand that a handicap turns wild: those that the deck has fewest of. */
export function dealtWild(state: WordSpielState, seat: number, cards: readonly Card[]): Card[] {
  const copiesOf = ({ letter }: Card): number => state.options.letterCounts[letter] ?? 0;
  const rarestFirst = [...cards].sort((a, b) => copiesOf(a) - copiesOf(b));
  return rarestFirst.slice(0, state.handicaps?.[seat]?.wildCards ?? 0);
}

/** A card as it lies on the line, for this letter of a word. */
export function laidAs(card: Card, letter: string): Card {
  return isWild(card) ? { id: card.id, letter, wild: true } : card;
}

/** A card as it goes back from the line to its hand. */
export function takenBack(card: Card): Card {
  return card.wild ? { id: card.id, letter: WILD } : card;
}

/** A card as it goes back to the pile, where none is wild. */
export function asPrinted({ trueLetters }: WordSpielState, card: Card): Card {
  return { id: card.id, letter: trueLetters?.[card.id] ?? card.letter };
}
