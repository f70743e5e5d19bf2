<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { fitCards } from './fit-cards';

// Sizes the cards in its slot to fill it, up to `--widest-card`, on more lines if it must.
const { count } = defineProps<{ count: number }>();

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'));
const { width: widest } = useElementSize(useTemplateRef<HTMLElement>('gauge'));

const style = computed(() => {
  const box = { width: width.value, height: height.value };
  const { cardWidth, cardHeight, perRow } = fitCards(count, box, widest.value);
  return {
    '--card-width': `${cardWidth}px`,
    '--card-height': `${cardHeight}px`,
    '--per-row': perRow,
  };
});
</script>

<template>
  <div ref="box" class="fitted-cards">
    <span ref="gauge" class="gauge" />
    <TransitionGroup tag="div" name="fitted" class="cards" :style="style" :css="false"
      ><slot
    /></TransitionGroup>
  </div>
</template>

<style scoped>
.fitted-cards {
  position: relative;
  min-width: 0;
  min-height: 0;
}

.gauge {
  position: absolute;
  width: min(100%, var(--widest-card));
}

.cards {
  --card-gap: calc(var(--card-width) * 0.04);
  position: absolute;
  inset: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  width: calc(var(--card-width) * 1.08 * var(--per-row) + 1px);
  margin-inline: auto;
}

.cards > :deep(.fitted-move) {
  transition: transform var(--motion-medium) var(--ease);
}
</style>
