<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Card, LetterTable } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { cardName } from '@renderer/ui/cards/card-name';
import CardSlot from '@renderer/ui/cards/CardSlot.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { type Drop, useCardDrag } from './drag';
import { slide } from './travel';

const { cards, used, values } = defineProps<{
  cards: readonly Card[];
  /** The ids of cards that are out in the draft. Each keeps its place, and a tap calls it back. */
  used: readonly number[];
  /** The id of a card that is singled out. */
  marked?: number;
  values?: LetterTable;
  lowercase?: boolean;
}>();

const emit = defineEmits<{
  pick: [card: Card];
  move: [card: Card, gap: number];
  /** Dropped somewhere other than the hand. */
  drop: [card: Card, drop: Drop];
}>();

/** The least that a finger can hit. */
const TARGET_PX = 44;

const rack = useTemplateRef<HTMLElement>('rack');
const { width } = useElementSize(rack);
const shape = computed(() => {
  const mostInRow = Math.floor(width.value / TARGET_PX) || Infinity;
  const rows = Math.max(1, Math.ceil(cards.length / mostInRow));
  const columns = Math.max(1, Math.ceil(cards.length / rows));
  return { '--rack-width': `${width.value}px`, '--rows': rows, '--columns': columns };
});

// A TransitionGroup would do, but it measures every card at every key press.
watch(
  () => cards.map(({ id }) => id).join(),
  () => slide(rack.value),
);

/** The hand is one stop for the Tab key, and the arrows move within it. */
const focusedId = ref<number>();
const tabStop = computed(() => cards.find(({ id }) => id === focusedId.value) ?? cards[0]);

// When that card leaves, the stop stays where it was.
watch(
  () => cards,
  (now, before) => {
    if (now.some(({ id }) => id === focusedId.value)) return;
    const place = before.findIndex(({ id }) => id === focusedId.value);
    focusedId.value = now[Math.min(place, now.length - 1)]?.id;
  },
);

function focus(card = tabStop.value): void {
  rack.value?.querySelector<HTMLElement>(`[data-card="${card?.id}"]`)?.focus();
}

async function onKey(event: KeyboardEvent, card: Card, index: number): Promise<void> {
  const last = cards.length - 1;
  const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
  if (to === undefined || to < 0 || to > last) return;
  event.preventDefault();
  if (!event.shiftKey) return focus(cards[to]);
  emit('move', card, to > index ? to + 1 : to);
  // An element loses the focus when it is moved.
  await nextTick();
  focus(card);
}

const grab = useCardDrag<Card>((card, drop) =>
  drop.zone === 'hand' ? emit('move', card, drop.gap) : emit('drop', card, drop),
);

function labelOf({ letter }: Card): string {
  const name = cardName(letter);
  return values ? t('playing.cardWorth', { letter: name, count: values[letter] ?? 0 }) : name;
}

defineExpose({ focus });
</script>

<template>
  <div
    ref="rack"
    class="hand-rack"
    role="toolbar"
    :aria-label="t('playing.yourHand')"
    data-drop="hand"
  >
    <div class="cards" :style="shape">
      <CardSlot
        v-for="(card, index) in cards"
        :key="card.id"
        class="held"
        :class="{ used: used.includes(card.id), marked: card.id === marked }"
        :data-card="card.id"
        :tabindex="card === tabStop ? 0 : -1"
        :aria-label="labelOf(card)"
        :aria-pressed="used.includes(card.id) || card.id === marked"
        @focus="focusedId = card.id"
        @keydown="onKey($event, card, index)"
        @pointerdown="grab($event, card)"
        @click="emit('pick', card)"
      >
        <LetterCard
          class="face"
          :letter="card.letter"
          :value="values?.[card.letter]"
          :lowercase="lowercase"
          :hollow="used.includes(card.id)"
        />
      </CardSlot>
    </div>
  </div>
</template>

<style scoped>
/* The rack keeps its height as cards come and go, so that the table above it stays still. */
.hand-rack {
  --height: var(--hand-height, 6rem);
  display: grid;
  place-items: center;
  min-height: var(--height);
  contain: inline-size layout;
}

.cards {
  --card-gap: clamp(2px, var(--rack-width) * 0.0045, 5px);
  --tallest: max(44px, var(--height) / var(--rows));
  --cell: max(44px, min(var(--rack-width) / var(--columns), var(--tallest) / 1.25, 4.6rem));
  --card-width: calc(var(--cell) - 2 * var(--card-gap));
  --card-height: min(var(--tallest) - 2 * var(--card-gap), var(--card-width) * 1.36);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  width: calc(var(--cell) * var(--columns) + 1px);
}

.face {
  transition: translate var(--motion-fast) var(--ease);
}

.marked .face {
  outline: 3px solid var(--accent);
  rotate: -6deg;
}

.held:not(.used):focus-visible .face {
  translate: 0 -0.06em;
}

@media (hover: hover) {
  .held:not(.used):hover .face {
    translate: 0 -0.1em;
  }
}
</style>
