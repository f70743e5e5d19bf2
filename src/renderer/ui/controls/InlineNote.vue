<script setup lang="ts">
import { CircleAlert, CircleCheck, Info } from '@lucide/vue';

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };

const { tone = 'info' } = defineProps<{ tone?: keyof typeof ICONS }>();
</script>

<template>
  <div class="inline-note sunken" :class="tone" :role="tone === 'bad' ? 'alert' : undefined">
    <component :is="ICONS[tone]" class="icon" aria-hidden="true" />
    <div class="words"><slot /></div>
  </div>
</template>

<style scoped>
.inline-note {
  --tone: var(--text-accent);
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
}

.good {
  --tone: var(--text-good);
}

.bad {
  --tone: var(--text-bad);
  box-shadow: inset 0 0 0 1px var(--tone);
}

.icon {
  margin-top: 0.1em;
  color: var(--tone);
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
