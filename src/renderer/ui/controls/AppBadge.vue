<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ tone?: 'accent' | 'good' | 'bad'; icon?: Component }>();
</script>

<template>
  <span class="app-badge" :class="tone">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </span>
</template>

<style scoped>
.app-badge {
  display: inline-flex;
  flex: none;
  gap: var(--space-1);
  align-items: center;
  padding: 0.125rem var(--space-2);
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  color: var(--text-soft);
  font: 700 var(--text-xs) / 1.4 var(--font-text);
  white-space: nowrap;
}

.accent {
  background: var(--accent);
  color: var(--on-accent);
}

.good {
  color: var(--text-good);
}

.bad {
  color: var(--text-bad);
}
</style>
