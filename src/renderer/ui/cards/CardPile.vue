<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import CardBack from './CardBack.vue';

const { count } = defineProps<{ count: number; label?: string }>();

/** The pile looks thinner as it runs down. */
const layers = computed(() => Math.min(count, 1 + Math.ceil(count / 25), 4));
</script>

<template>
  <div
    class="card-pile"
    role="img"
    :aria-label="t('kit.pile', { name: label ?? t('kit.drawPile'), count })"
  >
    <CardBack
      v-for="layer in layers"
      :key="layer"
      class="layer"
      :style="{ '--depth': layers - layer }"
      :data-anchor="layer === layers || undefined"
    />
    <span class="count">{{ count }}</span>
  </div>
</template>

<style scoped>
.card-pile {
  --width: var(--card-width, 3rem);
  display: grid;
  place-items: center;
  width: var(--width);
  height: var(--card-height, calc(var(--width) * 1.36));
  border-radius: 0.14em;
  background: var(--fill-sunk);
  font-size: var(--width);
}

.card-pile > * {
  grid-area: 1 / 1;
}

.layer {
  rotate: calc(var(--depth) * 1.2deg);
  translate: calc(var(--depth) * 0.02em) calc(var(--depth) * 0.035em);
}

.count {
  position: relative;
  display: grid;
  place-content: center;
  min-width: 1.7em;
  aspect-ratio: 1;
  border-radius: var(--radius-round);
  background: var(--card-face);
  color: var(--card-ink);
  font: 700 max(0.6875rem, 0.33em) / 1 var(--font-text);
}
</style>
