<script setup lang="ts">
import { t } from '@shared/messages';

defineProps<{
  label: string;
  words: string[];
  /** How many there are in all, shown or not. */
  count: number;
}>();
</script>

<template>
  <ul class="word-cloud plain-list cluster sunken scrolling" tabindex="0" :aria-label="label">
    <li v-for="word in words" :key="word">{{ word }}</li>
    <li v-if="count > words.length" class="more soft">
      {{ t('library.andMore', { count: count - words.length }) }}
    </li>
  </ul>
</template>

<style scoped>
.word-cloud {
  gap: var(--space-1);
  max-height: 10.5rem;
  padding: var(--space-2);
}

li {
  padding: 0.125rem var(--space-2);
  overflow-wrap: anywhere;
}

li:not(.more) {
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
}
</style>
