import { computed, type ComputedRef, type Ref, ref, watch } from 'vue';
import type { Card } from '@shared/games/cards';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import { wordLanguage } from '@renderer/ui/word-language';

/** The trade that goes with a draw, in a saved game that has that rule. */
export interface Trade {
  /** The card on offer: the most awkward, or one that the player picked. Null with no offer. */
  card: ComputedRef<Card | null>;
  accepted: Ref<boolean>;
  /** The id of the card that goes if the player draws now. */
  going: ComputedRef<number | undefined>;
  /** Trades this card instead, or keeps it if it was going. */
  pick(card: Card): void;
}

/**
 * Each offer starts afresh from the suggestion, which is accepted if it is worth making and cannot
 * cost a spelling word its card.
 */
export function useTrade(
  hand: () => readonly Card[],
  isOffered: () => boolean,
  holdsWord: () => boolean,
): Trade {
  const suggestion = computed(() => (isOffered() ? suggestTrade(hand(), wordLanguage()) : null));
  const picked = ref<Card | null>(null);
  const accepted = ref(false);
  const card = computed(() => suggestion.value && (picked.value ?? suggestion.value.card));
  const going = computed(() => (accepted.value ? card.value?.id : undefined));

  watch(
    () => suggestion.value?.card.id,
    () => {
      picked.value = null;
      accepted.value = !holdsWord() && (suggestion.value?.isWorthTrading ?? false);
    },
    { immediate: true },
  );

  function pick(chosen: Card): void {
    accepted.value = chosen.id !== going.value;
    picked.value = chosen;
  }

  return { card, accepted, going, pick };
}
