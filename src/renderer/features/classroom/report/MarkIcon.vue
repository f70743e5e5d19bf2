<script setup lang="ts">
import { Check, Contrast, Minus, X } from '@lucide/vue';
import type { Component } from 'vue';
import type { Mark } from '@shared/languages/marks';

defineProps<{ mark: Mark }>();

const ICONS: Record<Mark, Component> = {
  'first-time': Check,
  'with-help': Contrast,
  'not-yet': X,
  untried: Minus,
};
</script>

<!-- The shapes differ too, for a black and white printer. What needs her eye is the darkest. -->
<template>
  <span class="mark-icon" :class="mark" aria-hidden="true">
    <component :is="ICONS[mark]" />
  </span>
</template>

<style scoped>
.mark-icon {
  display: inline-grid;
  flex: none;
  place-content: center;
  width: 1.4em;
  height: 1.4em;
  border-radius: 0.3em;
  vertical-align: middle;
}

.lucide {
  width: 1.05em;
  height: 1.05em;
  stroke-width: 3;
}

.first-time {
  color: var(--text-good);
}

.with-help {
  background: var(--accent);
  color: var(--on-accent);
}

.with-help .lucide {
  stroke-width: 2;
}

.with-help :deep(path) {
  fill: currentColor;
}

.not-yet {
  background: var(--danger);
  color: var(--on-danger);
}

.untried {
  color: var(--text-soft);
}
</style>
