<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/lists';
import { t } from '@shared/i18n';
import { type LessonReport, missed, missedWords } from '@shared/classroom/marking';
import HardestWords from './HardestWords.vue';
import PupilGrid from './PupilGrid.vue';
import PupilTries from './PupilTries.vue';
import ReportTable from './ReportTable.vue';
import LessonSummary from './LessonSummary.vue';
import WeekByWeek from './WeekByWeek.vue';
import { lessonName } from './wording';

const { report } = defineProps<{ name: string; report: LessonReport; weeks: LessonReport[] }>();

/** As many as fit across a page. */
const WORDS_ACROSS = 22;
const WEEKS_ACROSS = 7;

const grids = computed(() =>
  report.lists.flatMap(({ name, pupils, words }) =>
    range(Math.ceil(words.length / WORDS_ACROSS) || 1).map((part) => ({
      name,
      pupils,
      words: words.slice(part * WORDS_ACROSS, (part + 1) * WORDS_ACROSS),
    })),
  ),
);
const hardest = computed(() => missedWords(report));
const slipped = computed(() => report.pupils.filter(({ tally }) => missed(tally) > 0));
</script>

<template>
  <article>
    <header>
      <h1>{{ name }}</h1>
      <p>{{ lessonName(report.lesson) }}</p>
    </header>
    <LessonSummary :report="report" />
    <section v-for="(grid, at) in grids" :key="at" :class="{ whole: at > 0 }">
      <h2 v-if="report.lists.length > 1">{{ grid.name || t('report.noList') }}</h2>
      <PupilGrid :pupils="grid.pupils" :words="grid.words" />
    </section>
    <section v-if="hardest.length > 0" class="page">
      <h2>{{ t('report.words') }}</h2>
      <HardestWords :words="hardest" />
      <h2>{{ t('report.column.tried') }}</h2>
      <ReportTable :label="t('report.column.tried')">
        <tbody>
          <tr v-for="{ pupil, results } in slipped" :key="pupil.id">
            <th scope="row">{{ pupil.name }}</th>
            <td><PupilTries :results="results" /></td>
          </tr>
        </tbody>
      </ReportTable>
    </section>
    <section v-if="weeks.length > 1" class="page">
      <h2>{{ t('report.weeks') }}</h2>
      <WeekByWeek :reports="weeks.slice(-WEEKS_ACROSS)" />
    </section>
  </article>
</template>

<style scoped>
.page {
  break-before: page;
}

.whole {
  margin-top: 4mm;
  break-inside: avoid;
}

header {
  display: flex;
  gap: 8mm;
  align-items: baseline;
  justify-content: space-between;
  margin-bottom: 2mm;
}

h1 {
  font-size: 18pt;
}

h2 {
  margin-bottom: 1mm;
  font-size: 14pt;
  break-after: avoid;
}

h2:not(:first-child) {
  margin-top: 6mm;
}
</style>
