<script setup lang="ts">
import { t } from '@shared/i18n';
import type { LevelRecord } from '@shared/library/progress';

defineProps<{ levels: LevelRecord[] }>();

const gamesIn = ({ won, drawn, lost }: LevelRecord): number => won + drawn + lost;
</script>

<template>
  <div v-if="levels.length > 0">
    <h4 class="eyebrow">{{ t('progress.levels') }}</h4>
    <ul class="plain-list">
      <li v-for="record in levels" :key="record.level" class="sunken">
        <b>{{ t(`level.${record.level}`) }}</b>
        <span class="bar" aria-hidden="true">
          <span v-if="record.won" :style="{ width: `${(100 * record.won) / gamesIn(record)}%` }" />
        </span>
        <p v-if="gamesIn(record) > 0">
          {{ t('progress.record', { won: record.won, lost: record.lost, drawn: record.drawn }) }}
        </p>
        <p v-if="record.handicapped > 0" class="soft">
          {{ t('progress.handicapped', { count: record.handicapped }) }}
        </p>
        <p v-else-if="gamesIn(record) === 0" class="soft">{{ t('progress.notPlayed') }}</p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
  gap: var(--space-2);
  margin-top: var(--space-1);
}

li {
  padding: var(--space-2) var(--space-3);
}

p {
  font-size: var(--text-sm);
}

.bar {
  display: flex;
  height: 0.375rem;
  margin-block: var(--space-1);
  overflow: hidden;
  border-radius: var(--radius-sm);
  background: var(--line-soft);
}

.bar > span {
  background: var(--accent-deep);
}
</style>
