import {
  computed,
  type ComputedRef,
  type MaybeRefOrGetter,
  type Ref,
  shallowRef,
  toValue,
  watch,
} from 'vue';
import type { Card } from '@shared/games/cards';
import type { Language } from '@shared/languages';
import { readStored, writeStored } from '@renderer/ui/storage';
import { wordLanguage } from '@renderer/ui/word-language';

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

/** In the alphabet's order; or, for a hand that is already so, vowels first. */
export function nextSorting(cards: readonly Card[], language: Language): Card[] {
  const alphabetical = [...cards].sort((a, b) => language.compare(a.letter, b.letter));
  if (alphabetical.some((card, index) => card !== cards[index])) return alphabetical;
  const vowels = alphabetical.filter((card) => language.vowels.includes(card.letter));
  return [...vowels, ...alphabetical.filter((card) => !vowels.includes(card))];
}

/** Enough for a hand order and a draft at every seat, with some rounds to spare. */
const MOST_REMEMBERED = 48;

/** Newest first. */
const memory = shallowRef(readStored<[key: string, value: unknown][]>('tab', 'seats') ?? []);

/**
 * Something that belongs to the player, such as a draft. No update from the host touches it, and
 * it outlives its component and a reload. The key names the game, the deal and the seat.
 */
export function remembered<Value>(key: MaybeRefOrGetter<string>, initial: Value): Ref<Value> {
  return computed({
    get: () => (memory.value.find(([name]) => name === toValue(key))?.[1] ?? initial) as Value,
    set(value) {
      const others = memory.value.filter(([name]) => name !== toValue(key));
      memory.value = [[toValue(key), value], ...others.slice(0, MOST_REMEMBERED - 1)];
      writeStored('tab', 'seats', memory.value);
    },
  });
}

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

  function arrange(arrangement: Card[]): void {
    order.value = arrangement.map((card) => card.id);
  }

  return {
    cards,
    move(card, gap) {
      const from = cards.value.findIndex(({ id }) => id === card.id);
      if (from >= 0) arrange(movedToGap(cards.value, from, gap));
    },
    sort: () => arrange(nextSorting(cards.value, wordLanguage())),
  };
}

const MOST_STEPS = 30;

export interface Undoable<Value> {
  current: ComputedRef<Value>;
  canUndo: ComputedRef<boolean>;
  change(value: Value): void;
  undo(): void;
  /** Back to empty, with nothing to undo. */
  reset(): void;
}

/** A remembered draft, with the steps that led to it. */
export function useUndoable<Value>(key: MaybeRefOrGetter<string>, empty: Value): Undoable<Value> {
  const steps = remembered<Value[]>(key, []);
  const current = computed(() => steps.value.at(-1) ?? empty);
  return {
    current,
    canUndo: computed(() => steps.value.length > 0),
    change(value) {
      if (JSON.stringify(value) === JSON.stringify(current.value)) return;
      steps.value = [...steps.value, value].slice(-MOST_STEPS);
    },
    undo: () => (steps.value = steps.value.slice(0, -1)),
    reset: () => (steps.value = []),
  };
}
