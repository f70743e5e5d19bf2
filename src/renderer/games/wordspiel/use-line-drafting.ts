import { computed, type ComputedRef, type Ref, shallowRef } from 'vue';
import { type Card, isWild, lettersOf } from '@shared/games/cards';
import type { Drop } from '@renderer/table/hand/drag';
import { useHand, useUndoable } from '@renderer/table/hand/hand';
import type { WordInHand } from '@renderer/table/hand/use-drafting';
import * as drafts from './draft';

/** A hand, and the word being built from it on the end of a line. */
export interface LineDrafting extends WordInHand<drafts.Draft> {
  line: ComputedRef<string>;
  laying: ComputedRef<drafts.Laying>;
  type(word: string): void;
  /** Begins again with this word, wherever the last one joined the line. */
  replace(word: string): void;
  /** Puts a card in the word, at its end unless a gap is given. A wild one waits for its letter. */
  add(card: Card, gap?: number): void;
  /** The wild card that is waiting. */
  unnamed: Ref<{ card: Card; gap?: number } | null>;
  nameWild(letter: string): void;
  remove(index: number): void;
  /** Puts a card in the word, or takes it back if it is there. */
  pick(card: Card): void;
  drop(card: Card, where: Drop): void;
  startAt(reach: number): void;
  /** Goes to the next way in which the word fits. */
  stepOverlap(direction: 1 | -1): void;
}

/** The key names the deal, under which the hand's order and the draft are remembered. */
export function useLineDrafting(
  key: string,
  cards: () => { line: Card[]; hand: Card[] },
): LineDrafting {
  const hand = useHand(key, () => cards().hand);
  const draft = useUndoable(`${key}/draft`, drafts.EMPTY_DRAFT);
  const line = computed(() => lettersOf(cards().line));
  const laying = computed(() => drafts.lay(draft.current.value, line.value, hand.cards.value));

  function type(typed: string): void {
    draft.change(drafts.retyped(draft.current.value, typed, line.value, hand.cards.value));
  }

  const unnamed: LineDrafting['unnamed'] = shallowRef(null);

  function add(card: Card, gap?: number): void {
    const isInWord = drafts.cardsOf(laying.value.tiles).includes(card.id);
    if (isWild(card) && !isInWord) unnamed.value = { card, gap };
    else draft.change(drafts.withCard(laying.value, line.value, card, gap));
  }

  function nameWild(letter: string): void {
    if (unnamed.value) add({ ...unnamed.value.card, letter }, unnamed.value.gap);
    unnamed.value = null;
  }

  function remove(index: number): void {
    draft.change(drafts.withoutTile(laying.value, index));
  }

  /** False if the card was not in the word. */
  function takeBack(card: Card): boolean {
    const index = laying.value.tiles.findIndex((tile) => tile.card?.id === card.id);
    if (index >= 0) remove(index);
    return index >= 0;
  }

  function startAt(reach: number): void {
    draft.change(drafts.startingAt(draft.current.value, laying.value, line.value, reach));
  }

  return {
    hand,
    draft,
    line,
    laying,
    remove,
    startAt,
    type,
    replace: (word) =>
      draft.change(drafts.retyped(drafts.EMPTY_DRAFT, word, line.value, hand.cards.value)),
    word: computed({ get: () => draft.current.value.word, set: type }),
    add,
    unnamed,
    nameWild,
    pick(card) {
      if (!takeBack(card)) add(card);
    },
    drop(card, { zone, gap }) {
      if (zone === 'hand') takeBack(card);
      else add(card, zone === 'word' ? gap : undefined);
    },
    stepOverlap(direction) {
      const { choices, reach } = laying.value;
      const next = choices[choices.indexOf(reach) + direction];
      if (next) startAt(next);
    },
  };
}
