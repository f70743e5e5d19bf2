import type { Card } from '@shared/cards';

/** The cards in the player's own order. Those that the order does not name yet go at the end. */
export function arranged(cards: readonly Card[], order: readonly number[]): Card[] {
  const known = order.flatMap((id) => cards.filter((card) => card.id === id));
  return [...known, ...cards.filter((card) => !order.includes(card.id))];
}

/** If one card has replaced another, as in a swap, the order in which it has the old one's place. */
export function afterExchange(
  order: readonly number[],
  before: readonly Card[],
  now: readonly Card[],
): number[] | null {
  const lacking = (these: readonly Card[], those: readonly Card[]): number[] =>
    these.map(({ id }) => id).filter((id) => !those.some((card) => card.id === id));
  const [gone, come] = [lacking(before, now), lacking(now, before)];
  if (gone.length !== 1 || come.length !== 1) return null;
  // The old card keeps its place too, in case a challenge brings it back.
  return arranged(before, order).flatMap(({ id }) => (gone.includes(id) ? [id, ...come] : id));
}

/** Moves an item into a gap. Gap 0 is before the first item, counted with the item still in place. */
export function movedToGap<Item>(items: readonly Item[], from: number, gap: number): Item[] {
  const result = [...items];
  const moving = result.splice(from, 1);
  result.splice(gap > from ? gap - 1 : gap, 0, ...moving);
  return result;
}

/** From A to Z; or, for a hand that is already so, vowels first. */
export function nextSorting(cards: readonly Card[]): Card[] {
  const alphabetical = [...cards].sort((a, b) => a.letter.localeCompare(b.letter, 'en'));
  if (alphabetical.some((card, index) => card !== cards[index])) return alphabetical;
  const vowels = alphabetical.filter((card) => 'aeiou'.includes(card.letter));
  return [...vowels, ...alphabetical.filter((card) => !vowels.includes(card))];
}
