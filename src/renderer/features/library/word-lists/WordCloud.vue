<script setup lang="ts">
import type { ListEntry } from '@shared/library/list-entry';
import { t } from '@shared/i18n';

defineProps<{
  label: string;
  entries: ListEntry[];
  /** How many there are in all, shown or not. */
  count: number;
}>();
</script>

<template>
  <ul class="word-cloud plain-list cluster sunken scrolling" tabindex="0" :aria-label="label">
    <li v-for="{ word, spelling, note } in entries" :key="word" :class="{ noted: note }">
      <bdi>{{ spelling ?? word }}</bdi> <bdi v-if="note" class="note soft">{{ note }}</bdi>
    </li>
    <li v-if="count > entries.length" class="more soft">
      {{ t('library.andMore', { count: count - entries.length }) }}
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

.word-cloud:has(.noted) {
  max-height: 16rem;
}

.noted {
  flex-basis: 100%;
}

.note {
  margin-left: var(--space-1);
  font-size: var(--text-sm);
}

li:not(.more) {
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
}
</style>
