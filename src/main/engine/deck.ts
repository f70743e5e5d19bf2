import type { Card, LetterTable } from '@shared/games/cards';
import { itemAt, range } from '@shared/lists';
import { type HasRandom, shuffled } from './random';

/** More than any deck holds, so that no two deals share a card id. */
const IDS_PER_DEAL = 1000;

/** A shuffled deck with its top card last. An id tells neither a letter nor a place in the deck. */
export function newDeck(source: HasRandom, counts: LetterTable, deal: number): Card[] {
  // Sorted, so that a seed deals the same cards however the counts were written.
  const letters = Object.entries(counts)
    .flatMap(([letter, copies]) => [...letter.repeat(copies)])
    .sort();
  const cards = shuffled(source, letters).map((letter, index) => ({
    id: deal * IDS_PER_DEAL + index,
    letter,
  }));
  return shuffled(source, cards);
}

/** Deals from the top, one card at a time, clockwise from the `first` seat, to these sizes. */
export function dealHands(deck: Card[], sizes: readonly number[], first = 0): Card[][] {
  const hands = sizes.map((): Card[] => []);
  const order = range(sizes.length).map((step) => (first + step) % sizes.length);
  const takers = range(Math.max(...sizes)).flatMap((held) =>
    order.filter((seat) => held < itemAt(sizes, seat)),
  );
  const dealt = deck.splice(-takers.length).reverse();
  dealt.forEach((card, index) => itemAt(hands, itemAt(takers, index)).push(card));
  return hands;
}
