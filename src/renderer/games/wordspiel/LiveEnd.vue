<script setup lang="ts">
import { Unlink } from '@lucide/vue';
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { type Card, lettersOf } from '@shared/games/cards';
import { range } from '@shared/lists';
import { t } from '@shared/i18n';
import CardBack from '@renderer/ui/cards/CardBack.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import type { Drop } from '@renderer/table/hand/drag';
import type { Laying } from './draft';
import WordTiles from './WordTiles.vue';

// The end of the line, large, with the player's word growing out of it.
const { line, laying } = defineProps<{ line: readonly Card[]; laying: Laying }>();
const emit = defineEmits<{
  start: [reach: number];
  remove: [index: number];
  drop: [card: Card, drop: Drop];
}>();

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('row'));
const places = computed(() => Math.floor(width.value / Math.max(44, height.value / 1.3)) || 7);
const isApart = computed(() => line.length > 0 && laying.reach === 0 && laying.tiles.length > 0);

/** The line ends at the same spot for as long as the word has room, and then gives way to it. */
const linePlaces = computed(() => {
  const spare = places.value - laying.tiles.length - 1;
  const wanted = Math.max(Math.min(laying.reach + 1, line.length), 1);
  return Math.max(wanted, Math.min(Math.ceil(places.value / 2), spare));
});

const lineCards = computed(() =>
  range(Math.min(linePlaces.value, line.length))
    .map((back) => {
      const reach = back + 1;
      const isLit = reach <= laying.reach && reach > laying.reach - laying.stem.length;
      const isDefault = reach === 1 && laying.reach === 0 && !isApart.value;
      const letters = lettersOf(line.slice(-reach)).toUpperCase();
      return { reach, letters, lit: isLit || isDefault, wild: line.at(-reach)?.wild };
    })
    .reverse(),
);

const sizing = computed(() => {
  const cells = Math.max(places.value, linePlaces.value + laying.tiles.length + 0.5);
  return {
    '--cell': `${width.value / cells}px`,
    '--empty': linePlaces.value - Math.max(lineCards.value.length, 1),
  };
});
</script>

<template>
  <div ref="row" class="live-end" :style="sizing">
    <div class="part line" role="group" :aria-label="t('wordspiel.board.lineEnd')">
      <span v-if="line.length === 0" class="line-card"><CardBack /></span>
      <button
        v-for="{ reach, letters, lit, wild } in lineCards"
        :key="line.length - reach"
        type="button"
        class="line-card"
        :class="{ behind: !lit && reach > 1 }"
        tabindex="-1"
        :aria-label="t('wordspiel.board.startWith', { letters })"
        :aria-pressed="reach === laying.reach"
        @click="emit('start', reach)"
      >
        <LetterCard class="face" :letter="letters.charAt(0)" :selected="lit" :wild="wild" />
      </button>
    </div>
    <Unlink v-if="isApart" class="apart" aria-hidden="true" />
    <div class="part" role="group" :aria-label="t('wordspiel.board.yourWord')">
      <WordTiles
        :tiles="laying.tiles"
        @remove="emit('remove', $event)"
        @drop="(card, drop) => emit('drop', card, drop)"
      />
    </div>
    <span v-if="!isApart" class="next" aria-hidden="true" />
  </div>
</template>

<style scoped>
.live-end {
  --card-gap: min(2px, var(--cell) / 10);
  --card-width: calc(var(--cell) - 2 * var(--card-gap));
  --card-height: min(var(--tray-height) - 4px, max(40px, var(--card-width) * 1.36));
  position: relative;
  display: flex;
  align-items: center;
  width: calc(100% - var(--space-2) + 1px);
  height: 100%;
}

.part {
  display: flex;
}

.line {
  margin-left: calc(var(--cell) * var(--empty));
}

.line-card {
  padding: var(--card-gap);
  line-height: 0;
}

.face {
  transform-origin: 70% 50%;
}

/* Cards behind the start of the word stand back. */
.behind .face {
  opacity: 0.82;
  scale: 0.8;
}

@media (hover: hover) {
  .line-card:hover .face,
  .line-card:hover ~ .line-card .face {
    opacity: 1;
    scale: 1;
  }
}

.apart {
  width: calc(var(--cell) / 2);
  color: var(--text-bad);
}

/* Where the next card goes. */
.next {
  flex: 0 1 var(--card-width);
  height: var(--card-height);
  margin-left: var(--card-gap);
  border: 2px dashed var(--line);
  border-radius: var(--radius-sm);
  opacity: 0.6;
}
</style>
