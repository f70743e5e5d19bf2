<script setup lang="ts">
import { localeTag, t } from '@shared/i18n';
import type { SpellingWeek } from '@shared/spelling/record';

defineProps<{ weeks: SpellingWeek[] }>();

/** With no time, a date would be read as UTC, and be Sunday in the west. */
const dayOf = (monday: string): string =>
  new Date(`${monday}T12:00`).toLocaleDateString(localeTag(), { day: 'numeric', month: 'short' });
</script>

<template>
  <ol class="plain-list">
    <li v-for="{ monday, tried, firstTime } in weeks" :key="monday">
      <span class="column" :style="{ '--share': firstTime / tried }" />
      <b>{{ t('spellings.outOf', { part: firstTime, whole: tried }) }}</b>
      <span class="soft">{{ dayOf(monday) }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(4.8em, 1fr));
  gap: 0.5em 0;
  font-size: 0.8em;
}

li {
  display: grid;
  justify-items: center;
  white-space: nowrap;
}

.column {
  width: 2.4em;
  height: 5em;
  margin-bottom: 0.3em;
  border-radius: 0.3em;
  background: linear-gradient(var(--text-good) 0 0) bottom / 100% calc(100% * var(--share))
    no-repeat var(--line-soft);
}
</style>
