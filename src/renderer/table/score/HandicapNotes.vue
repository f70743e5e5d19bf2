<script setup lang="ts">
import { computed } from 'vue';
import { describeHandicap } from '@shared/games/handicap-wording';
import { t } from '@shared/i18n';
import type { SheetHandicaps } from '@shared/games/score-sheet';

const { handicaps, names } = defineProps<{ handicaps: SheetHandicaps; names: string[] }>();

const given = computed(() =>
  names
    .map((name, seat) => ({ name, help: describeHandicap(handicaps.given[seat] ?? undefined) }))
    .filter(({ help }) => help),
);
const without = computed(() =>
  handicaps.totalsWithout
    .flatMap((total, seat) => (total === null ? [] : `${names[seat]}\u00a0${total}`))
    .join(', '),
);
</script>

<template>
  <ul v-if="given.length > 0" class="handicap-notes plain-list" :aria-label="t('handicap.title')">
    <li v-if="handicaps.points.some(Boolean)">
      <b>{{ t('handicap.without') }}:</b> {{ without }}
    </li>
    <li v-for="{ name, help } in given" :key="name">
      <b>{{ name }}:</b> {{ help }}
    </li>
  </ul>
</template>

<style scoped>
.handicap-notes {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  color: var(--text-soft);
  font-size: var(--text-xs);
  overflow-wrap: anywhere;
}
</style>
