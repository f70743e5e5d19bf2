<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import type { GameStats } from '@shared/library/score-book';
import { t } from '@shared/i18n';
import { dayOf } from '@renderer/table/score/sheet-reading';

const props = defineProps<Pick<GameStats, 'form' | 'best' | 'average'>>();

const totals = computed(() => [...props.form.map(({ total }) => total), props.average]);

/** From 0 to 100, down the chart. A better score stands higher, whichever way the game counts. */
function depthOf(total: number): number {
  const [least, most] = [Math.min(...totals.value), Math.max(...totals.value)];
  const share = most === least ? 0.5 : (total - least) / (most - least);
  return 100 * (props.best === 'lowest' ? share : 1 - share);
}

const points = computed(() =>
  props.form.map((game, index) => ({
    ...game,
    x: (100 * (index + 0.5)) / props.form.length,
    y: depthOf(game.total),
    label: t(game.won ? 'library.formWin' : 'library.formGame', {
      day: dayOf(game.finishedAt),
      count: game.total,
    }),
  })),
);
</script>

<template>
  <figure class="form-chart">
    <figcaption>
      <span class="eyebrow">{{ t('library.form', { count: form.length }) }}</span>
      <span class="key soft abreast">
        {{ t('library.upIsBetter') }} <Crown aria-hidden="true" /> {{ t('library.keyWin') }}
        <span class="dashes" /> {{ t('library.keyAverage') }}
      </span>
    </figcaption>
    <div class="paper sunken">
      <div class="plot">
        <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="average" :d="`M0 ${depthOf(average)}H100`" />
          <polyline :points="points.map(({ x, y }) => `${x},${y}`).join(' ')" />
        </svg>
        <ol class="plain-list">
          <li
            v-for="({ x, y, total, won, label }, index) in points"
            :key="index"
            :class="{ won }"
            :style="{ left: `${x}%`, top: `${y}%` }"
            :title="label"
          >
            <span class="visually-hidden">{{ label }}</span>
            <span class="total" aria-hidden="true">{{ total }}</span>
            <Crown v-if="won" aria-hidden="true" />
          </li>
        </ol>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figcaption {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--space-1);
}

.key {
  gap: var(--space-1);
  font-size: var(--text-xs);
}

.key > * {
  margin-left: var(--space-2);
}

.dashes {
  width: var(--space-4);
  border-top: 1px dashed var(--line);
}

.paper {
  padding: var(--space-6) var(--space-2) var(--space-4);
}

.plot {
  position: relative;
  height: 4.5rem;
}

.lines {
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke: var(--paper-pen);
  stroke-width: 2;
  stroke-linejoin: round;
}

.lines > * {
  vector-effect: non-scaling-stroke;
}

.average {
  stroke: var(--line);
  stroke-width: 1;
  stroke-dasharray: 4 4;
}

li {
  position: absolute;
  display: grid;
  place-content: center;
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--paper-pen);
  font-size: 0.5625rem;
  translate: -50% -50%;
}

li.won {
  width: 1.125rem;
  height: 1.125rem;
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--accent-deep);
  color: var(--on-accent);
}

.total {
  position: absolute;
  bottom: calc(100% + 0.125rem);
  left: 50%;
  padding: 0 0.125rem;
  border-radius: var(--radius-sm);
  background: var(--fill-sunk);
  color: var(--text-soft);
  font-size: var(--text-xs);
  line-height: 1.1;
  white-space: nowrap;
  translate: -50%;
}
</style>
