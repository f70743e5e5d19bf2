<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilReport, Result } from '@shared/classroom/marking';
import type { Pupil } from '@shared/classroom/views';
import type { SpellingWord } from '@shared/languages/spelling';
import PupilTries from './PupilTries.vue';
import ReportTable from './ReportTable.vue';
import MarkIcon from './MarkIcon.vue';
import { firstTimeOutOf } from './wording';

const { pupils, words } = defineProps<{
  pupils: PupilReport[];
  words: SpellingWord[];
  /** Adds a column of what each pupil wrote, where there is room for one. */
  withTries?: boolean;
  /** Makes a button of each name that has results. */
  onChoose?(pupil: Pupil): void;
}>();

const rows = computed(() =>
  pupils.map((row) => {
    const byWord = new Map(row.results.map((result) => [result.word.word, result]));
    return { ...row, cells: words.map(({ word }) => byWord.get(word)) };
  }),
);

function describe({ mark, tries }: Result): string {
  const result = t(`report.mark.${mark}`);
  return mark === 'first-time' || tries.length === 0
    ? result
    : t('report.resultTries', { result, tries: tries.join(', ') });
}
</script>

<template>
  <ReportTable :label="t('report.pupils')">
    <thead>
      <tr>
        <th scope="col">{{ t('report.column.pupil') }}</th>
        <th v-for="word in words" :key="word.word" scope="col" class="word">
          <span>{{ word.spelling }}</span>
        </th>
        <th scope="col" class="total">{{ t('report.column.firstTime') }}</th>
        <th scope="col" class="total">{{ t('report.column.attempts') }}</th>
        <th v-if="withTries" scope="col" class="tries">{{ t('report.column.tried') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ pupil, cells, results, tally, attempts } in rows" :key="pupil.id">
        <th scope="row" :class="{ soft: results.length === 0 }">
          <button
            v-if="onChoose && results.length > 0"
            type="button"
            class="name"
            @click="onChoose(pupil)"
          >
            {{ pupil.name }}
          </button>
          <div v-else class="name">{{ pupil.name }}</div>
        </th>
        <td v-for="(cell, at) in cells" :key="at" class="word" :title="cell && describe(cell)">
          <template v-if="cell">
            <MarkIcon :mark="cell.mark" />
            <span class="visually-hidden">{{ describe(cell) }}</span>
          </template>
        </td>
        <td class="total">{{ firstTimeOutOf(tally) }}</td>
        <td class="total">{{ attempts || '' }}</td>
        <td v-if="withTries" class="tries"><PupilTries :results="results" /></td>
      </tr>
    </tbody>
  </ReportTable>
</template>

<style scoped>
.name {
  width: max-content;
  max-width: min(11em, 30vw);
  overflow-wrap: anywhere;
}

button.name {
  display: block;
  min-width: 1.5rem;
  min-height: 1.5rem;
  text-align: start;
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}

.word {
  width: 1.8em;
  min-width: 1.8em;
  padding-inline: 0;
  text-align: center;
}

td.word,
td.total {
  border-left: 1px solid var(--line-soft);
}

th.word > span {
  display: inline-block;
  padding-top: 0.3em;
  vertical-align: bottom;
  writing-mode: vertical-rl;
  /* Or an apostrophe would stand upright, in a square of its own. */
  text-orientation: sideways;
  rotate: 180deg;
}

td.total {
  white-space: nowrap;
}

.tries {
  width: 100%;
  min-width: 20em;
}
</style>
