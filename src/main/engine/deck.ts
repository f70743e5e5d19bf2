import { ALPHABET, type Card } from '@shared/cards';
import { itemAt, range } from '@shared/lists';
import { type HasRandom, shuffled } from './random';

/** More than any deck holds, so that no two deals share a card id. */
const IDS_PER_DEAL = 1000;

/** A shuffled deck with its top card last. An id tells neither a letter nor a place in the deck. */
export function newDeck(
  source: HasRandom,
  copiesOf: (letter: string) => number,
  deal: number,
): Card[] {
  const letters = ALPHABET.flatMap((letter) => [...letter.repeat(copiesOf(letter))]);
  const cards = shuffled(source, letters).map((letter, index) => ({
    id: deal * IDS_PER_DEAL + index,
    letter,
  }));
  return shuffled(source, cards);
}

/** Deals from the top, one card at a time, clockwise from the `first` seat. */
export function dealHands(deck: Card[], seats: number, size: number, first = 0): Card[][] {
  const hands = range(seats).map((): Card[] => []);
  const dealt = deck.splice(-seats * size).reverse();
  dealt.forEach((card, index) => itemAt(hands, (first + index) % seats).push(card));
  return hands;
}
