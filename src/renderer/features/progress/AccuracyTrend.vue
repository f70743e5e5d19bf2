<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue';
import type { GameId } from '@shared/games';
import { sum } from '@shared/lists';
import { t } from '@shared/i18n';
import type { AccuracyTrend } from '@shared/library/progress';
import { call } from '@renderer/connection/api';
import { dayOf } from '@renderer/table/score/sheet-reading';

const { playerKey, game } = defineProps<{ playerKey: string; game: GameId }>();

/** One game's figure swings with its cards, so a change is shown only between runs this long. */
const RUN = 5;

const trend = shallowRef<AccuracyTrend>({ games: [], waiting: 0 });
let wanted = true;
onUnmounted(() => (wanted = false));

async function load(): Promise<void> {
  do {
    const found = await call({ type: 'accuracy-trend', key: playerKey, game });
    if (!found.ok) return;
    trend.value = found.value;
  } while (wanted && trend.value.waiting > 0);
}
void load();

const bars = computed(() =>
  trend.value.games.map(({ finishedAt, accuracy }) => ({
    day: dayOf(finishedAt),
    accuracy: Math.round(accuracy),
  })),
);

const change = computed(() => {
  const figures = trend.value.games.map(({ accuracy }) => accuracy);
  if (figures.length < 2 * RUN) return null;
  const mean = (run: number[]): number => Math.round(sum(run) / RUN);
  return {
    count: RUN,
    now: mean(figures.slice(-RUN)),
    before: mean(figures.slice(-2 * RUN, -RUN)),
  };
});
</script>

<template>
  <figure v-if="bars.length > 0">
    <figcaption class="cluster">
      <span class="eyebrow">{{ t('progress.accuracy', { count: bars.length }) }}</span>
      <span v-if="trend.waiting > 0" class="note soft">
        {{ t('progress.judging', { count: trend.waiting }) }}
      </span>
      <span v-else-if="change" class="note soft">{{ t('progress.change', change) }}</span>
    </figcaption>
    <ol class="plain-list sunken">
      <li v-for="(bar, index) in bars" :key="index" :title="t('progress.accuracyOn', bar)">
        <span class="visually-hidden">{{ t('progress.accuracyOn', bar) }}</span>
        <span class="figure soft" aria-hidden="true">{{ bar.accuracy }}</span>
        <span class="bar" :style="{ '--accuracy': bar.accuracy }" />
      </li>
    </ol>
  </figure>
</template>

<style scoped>
figcaption {
  row-gap: 0;
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--space-1);
}

.note,
.figure {
  font-size: var(--text-xs);
}

ol {
  display: flex;
  align-items: end;
  min-height: 6.5rem;
  padding: var(--space-2) var(--space-2) 0;
}

li {
  position: relative;
  display: grid;
  flex: 1;
  justify-items: center;
  min-width: 0;
}

.figure {
  white-space: nowrap;
}

.bar {
  width: min(60%, 1.5rem);
  height: calc(var(--accuracy) * 0.045rem);
  border-radius: var(--radius-sm) var(--radius-sm) 0 0;
  background: var(--paper-pen);
}
</style>
