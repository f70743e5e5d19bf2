import { computed, type ComputedRef, type WritableComputedRef } from 'vue';
import { type Card, lettersOf } from '@shared/games/cards';
import type { Drop } from './drag';
import { type Hand, type Undoable, useHand, useUndoable } from './hand';
import * as drafts from './draft';

/** A hand, and the word being built from it. */
export interface WordInHand<Draft = unknown> {
  hand: Hand;
  draft: Undoable<Draft>;
  /** Setting it is as typing it. */
  word: WritableComputedRef<string>;
}

/** A word that may also take cards from a word on the table. */
export interface Drafting extends WordInHand<drafts.Draft> {
  tiles: ComputedRef<drafts.Tile[]>;
  /** The ids of the table's and the hand's cards that are in the draft. */
  used: ComputedRef<number[]>;
  /** The ids of the table's cards that are not. */
  unused: ComputedRef<number[]>;
  type(word: string): void;
  /** Begins again from the whole word on the table. */
  copyTableWord(): void;
  put(card: Card, gap?: number): void;
  /** Takes a card dropped in the draft, or in the word on the table, which then becomes the draft. */
  drop(card: Card, drop: Drop): void;
  remove(index: number): void;
  /** Puts a card in the word, or takes it out if it is there. */
  toggle(card: Card): void;
}

/** The key names the deal, under which the hand's order and the draft are remembered. */
export function useDrafting(
  key: () => string,
  game: () => { word: Card[]; hand: Card[] },
): Drafting {
  const hand = useHand(key, () => game().hand);
  const draft = useUndoable(() => `${key()}/draft`, drafts.EMPTY_DRAFT);
  const cards = computed(() => [...game().word, ...hand.cards.value]);
  const tiles = computed(() => drafts.tilesOf(draft.current.value, cards.value));
  const used = computed(() => drafts.cardIdsOf(tiles.value));

  function type(typed: string): void {
    draft.change(drafts.retyped(draft.current.value, typed, cards.value));
  }

  function put(card: Card, gap = draft.current.value.gap): void {
    draft.change(drafts.withCard(tiles.value, card, gap));
  }

  function remove(index: number): void {
    draft.change(drafts.withoutTile(tiles.value, index));
  }

  return {
    hand,
    draft,
    tiles,
    used,
    put,
    remove,
    unused: computed(() => game().word.flatMap(({ id }) => (used.value.includes(id) ? [] : id))),
    type,
    word: computed({ get: () => draft.current.value.word, set: type }),
    copyTableWord: () => draft.change({ word: lettersOf(game().word), cardIds: [] }),
    drop(card, { zone, gap }) {
      if (zone === 'word') put(card, gap);
      if (zone !== 'table-word') return;
      const onTable = game().word.map((each) => ({ letter: each.letter, card: each }));
      draft.change(drafts.withCard(onTable, card, gap));
    },
    toggle(card) {
      const index = tiles.value.findIndex((tile) => tile.card?.id === card.id);
      if (index < 0) put(card);
      else remove(index);
    },
  };
}
