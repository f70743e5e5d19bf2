<script setup lang="ts">
import { Crown } from '@lucide/vue';

defineProps<{
  total: number;
  /** "Leading" or "Winner", for a total that is the best. */
  honour?: string;
}>();
</script>

<template>
  <span class="score-total" :class="{ best: honour }" :title="honour">
    <Crown v-if="honour" class="crown" role="img" :aria-label="honour" :aria-hidden="false" />
    <span :key="total" class="figure">{{ total }}</span>
  </span>
</template>

<style scoped>
.score-total {
  display: inline-flex;
  gap: 0.2em;
  align-items: center;
  padding: 0 0.35em;
  border-radius: 0.6em 0.3em 0.7em 0.35em;
  font: 700 1.125em / 1.35 var(--font-text);
}

.best {
  background: var(--paper-highlight);
}

.crown {
  color: var(--text-accent);
  font-size: 0.65em;
}

.figure {
  animation: pop-in var(--motion-medium) var(--ease-spring);
}
</style>
