<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import {
  changeOver,
  firstTimeShare,
  type LessonReport,
  type Tally,
} from '@shared/classroom/marking';
import ReportTable from './ReportTable.vue';
import { firstTimeOutOf, shortDay } from './wording';

/** Of one class, oldest first. */
const { reports } = defineProps<{ reports: LessonReport[] }>();

const classTallies = computed(() => reports.map(({ tally }) => tally));
const rows = computed(() =>
  (reports[0]?.pupils ?? []).map(({ pupil }, at) => ({
    pupil,
    tallies: reports.flatMap(({ pupils }) => pupils[at]?.tally ?? []),
  })),
);

const shareOf = (tally: Tally): number => firstTimeShare(tally) ?? 0;

function changeIn(tallies: Tally[]): string {
  const points = changeOver(tallies);
  return points === null ? '' : t('report.change', { points });
}
</script>

<template>
  <div class="stack">
    <p class="soft smaller">
      {{ t(reports.length > 1 ? 'report.weeksHint' : 'report.oneLesson') }}
    </p>
    <ReportTable :label="t('report.weeks')">
      <thead>
        <tr>
          <th scope="col">{{ t('report.column.pupil') }}</th>
          <th v-for="{ lesson } in reports" :key="lesson.id" scope="col" class="week">
            {{ shortDay(lesson) }}
            <div class="list soft truncate" :title="lesson.listName">{{ lesson.listName }}</div>
          </th>
          <th scope="col">{{ t('report.column.change') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="whole-class">
          <th scope="row">{{ t('report.wholeClass') }}</th>
          <td v-for="(tally, at) in classTallies" :key="at">
            {{ t('report.share', { share: shareOf(tally) }) }}
            <div class="column" :style="{ '--share': shareOf(tally) }" />
          </td>
          <td>{{ changeIn(classTallies) }}</td>
        </tr>
        <tr v-for="{ pupil, tallies } in rows" :key="pupil.id">
          <th scope="row" class="name">{{ pupil.name }}</th>
          <td v-for="(tally, at) in tallies" :key="at">
            <div v-if="firstTimeOutOf(tally)" class="bar" :style="{ '--share': shareOf(tally) }">
              {{ firstTimeOutOf(tally) }}
            </div>
          </td>
          <td>{{ changeIn(tallies) }}</td>
        </tr>
      </tbody>
    </ReportTable>
  </div>
</template>

<style scoped>
.name {
  width: 11em;
  min-width: 7em;
  overflow-wrap: anywhere;
}

.week {
  width: 6.5em;
  white-space: nowrap;
}

.list {
  width: 5.5em;
  font-weight: 400;
}

.whole-class > * {
  padding-top: 0.6em;
  border-color: var(--line);
  font-weight: 700;
  vertical-align: bottom;
}

.column {
  width: 2.2em;
  height: calc(5em * var(--share));
  border-radius: 0.3em 0.3em 0 0;
  background: var(--text-good);
}

.bar {
  padding-inline: 0.4em;
  border-radius: 0.3em;
  background: linear-gradient(var(--line-soft) 0 0) 0 0 / calc(100% * var(--share)) no-repeat;
  box-shadow: inset 0 0 0 1px var(--line-soft);
}
</style>
