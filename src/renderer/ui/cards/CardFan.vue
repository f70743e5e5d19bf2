<script setup lang="ts">
import { computed } from 'vue';
import CardBack from './CardBack.vue';

const { count } = defineProps<{ count: number }>();

const MOST_SHOWN = 12;
const WIDEST_DEGREES = 64;

const angles = computed(() => {
  const shown = Math.min(count, MOST_SHOWN);
  const step = Math.min(12, WIDEST_DEGREES / shown);
  return Array.from({ length: shown }, (_, index) => (index - (shown - 1) / 2) * step);
});
</script>

<template>
  <span class="card-fan" aria-hidden="true">
    <CardBack
      v-for="(angle, index) in angles"
      :key="index"
      class="back"
      :style="{ rotate: `${angle}deg` }"
      :data-anchor="index === angles.length >> 1 || undefined"
    />
  </span>
</template>

<style scoped>
.card-fan {
  display: grid;
  place-items: start center;
  width: calc(var(--card-width) * 3.2);
  height: calc(var(--card-width) * 1.5);
}

.back {
  grid-area: 1 / 1;
  box-shadow: -1px 1px 3px rgb(0 0 0 / 28%);
  transform-origin: 50% 210%;
  transition: rotate var(--motion-medium) var(--ease);
}
</style>
