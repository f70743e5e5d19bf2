import { computed, type ComputedRef } from 'vue';
import { type Card, lettersOf } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { MAX_WORD_LENGTH } from '@shared/text';
import { cardName } from '@renderer/ui/cards/card-name';
import type { Drop } from './drag';
import { type Drafting, useDrafting } from './use-drafting';

/** The cards that lie ready to be taken. */
interface Rack {
  cards: ComputedRef<Card[]>;
  used: ComputedRef<number[]>;
  pick(card: Card): void;
  move(card: Card, gap: number): void;
  drop(card: Card, drop: Drop): void;
}

export interface SpellingDraft extends Drafting {
  rack: Rack;
  /** Names a typed letter that has no card. */
  shortage: ComputedRef<string | null>;
}

/** A word built from these cards. If they are `endless`, each is a pile that does not run out. */
export function useSpellingDraft(key: string, cards: Card[], endless = false): SpellingDraft {
  const letters = lettersOf(cards).repeat(MAX_WORD_LENGTH);
  const hand = endless ? [...letters].map((letter, id) => ({ id, letter })) : cards;
  const drafting = useDrafting(
    () => key,
    () => ({ word: [], hand }),
  );
  const { used, tiles } = drafting;

  function fromPile(top: Card, take: (card: Card) => void): void {
    const card = hand.find(({ id, letter }) => letter === top.letter && !used.value.includes(id));
    if (card && tiles.value.length < MAX_WORD_LENGTH) take(card);
  }

  const piles: Rack = {
    cards: computed(() => cards),
    used: computed(() => []),
    pick: (top) => fromPile(top, drafting.put),
    move: () => undefined,
    drop: (top, drop) => fromPile(top, (card) => drafting.drop(card, drop)),
  };
  const dealt: Rack = { ...drafting.hand, used, pick: drafting.toggle, drop: drafting.drop };

  return {
    ...drafting,
    rack: endless ? piles : dealt,
    shortage: computed(() => {
      const unpaid = tiles.value.find(({ card }) => !card);
      return unpaid ? t('spelling.lacks', { letter: cardName(unpaid.letter) }) : null;
    }),
  };
}
