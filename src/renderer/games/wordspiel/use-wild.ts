import { computed, type ComputedRef, ref, watch } from 'vue';
import { type Card, isWild } from '@shared/games/cards';
import { suggestTrade } from '@shared/games/wordspiel/trade';
import { wordLanguage } from '@renderer/ui/word-language';

/** The card that turns wild with a draw. */
export interface WildOffer {
  /** The most awkward, or one that the player picked. Null with no offer, or if all are wild. */
  card: ComputedRef<Card | null>;
  pick(card: Card): void;
}

/** A wild card can be the letter that it was, so the offer is never worth declining. */
export function useWildOffer(hand: () => readonly Card[], isOffered: () => boolean): WildOffer {
  const pickedId = ref<number>();
  watch(isOffered, () => (pickedId.value = undefined));

  const card = computed(() => {
    if (!isOffered()) return null;
    const picked = hand().find(({ id }) => id === pickedId.value);
    return picked ?? suggestTrade(hand(), wordLanguage())?.card ?? null;
  });

  function pick(chosen: Card): void {
    if (!isWild(chosen)) pickedId.value = chosen.id;
  }

  return { card, pick };
}
