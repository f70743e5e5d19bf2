import { computed, type ComputedRef, type MaybeRefOrGetter, toValue, watch } from 'vue';
import type { Card } from '@shared/cards';
import { afterExchange, arranged, movedToGap, nextSorting } from './hand-order';
import { remembered } from './remembered';

export interface Hand {
  /** In the player's own order. */
  cards: ComputedRef<Card[]>;
  move(card: Card, gap: number): void;
  sort(): void;
}

/** A seat's cards as its player has arranged them. The key names the game, the deal and the seat. */
export function useHand(key: MaybeRefOrGetter<string>, held: () => readonly Card[]): Hand {
  const order = remembered<number[]>(() => `${toValue(key)}/order`, []);
  const cards = computed(() => arranged(held(), order.value));

  watch(held, (now, before) => {
    const exchanged = afterExchange(order.value, before, now);
    if (exchanged) order.value = exchanged;
  });

  function keep(arrangement: Card[]): void {
    order.value = arrangement.map((card) => card.id);
  }

  return {
    cards,
    move(card, gap) {
      const from = cards.value.findIndex(({ id }) => id === card.id);
      if (from >= 0) keep(movedToGap(cards.value, from, gap));
    },
    sort: () => keep(nextSorting(cards.value)),
  };
}
