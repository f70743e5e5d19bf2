<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{
  /** Names the region for screen readers. */
  label: string;
  title: string;
  detail: string;
  icon?: Component;
}>();
</script>

<template>
  <section class="table-notice on-paper cluster" :aria-label="label">
    <div class="story abreast">
      <slot name="mark">
        <span class="medal"><component :is="icon" aria-hidden="true" /></span>
      </slot>
      <div class="words">
        <h2>{{ title }}</h2>
        <p class="soft">{{ detail }}</p>
      </div>
    </div>
    <div v-if="$slots.default" class="answers cluster"><slot /></div>
  </section>
</template>

<style scoped>
.table-notice {
  gap: var(--space-1) var(--space-3);
  align-items: center;
  justify-content: center;
  max-width: 100%;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--paper);
  box-shadow:
    inset 0 0 0 2px var(--accent),
    var(--shadow-raised);
  animation: fade-in var(--motion-medium);
}

.story {
  flex: 1 1 calc(11 * var(--text-unit));
  gap: clamp(var(--space-2), 2vmin, var(--space-3));
  min-width: 0;
}

.medal {
  display: grid;
  flex: none;
  place-content: center;
  width: 2.5rem;
  height: 2.5rem;
  border-radius: 50%;
  background: var(--paper-highlight);
  color: var(--text-accent);
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  font-size: clamp(var(--text-sm), 0.5rem + 1.8vmin, var(--text-xl));
}

p {
  font-size: clamp(var(--text-sm), 1.8vmin, var(--text-lg));
  line-height: 1.25;
}

.answers {
  justify-content: center;
  min-width: 0;
}

/* A phone on its side has a narrow table. */
@media (max-height: 33.99em) and (orientation: landscape) {
  .table-notice,
  .answers :deep(button) {
    padding-inline: var(--space-2);
  }

  .answers :deep(button svg) {
    display: none;
  }
}

/* Large words need the whole width, and run round the mark. */
[data-crowded] .story {
  display: flow-root;
}

[data-crowded] .story > :deep(:first-child) {
  float: right;
  margin-left: var(--space-1);
}

[data-crowded] .words {
  overflow-wrap: break-word;
}
</style>
