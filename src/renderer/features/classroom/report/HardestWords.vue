<script setup lang="ts">
import { t } from '@shared/i18n';
import { missed, type Tally, tried, type WordReport } from '@shared/classroom/marking';
import ReportTable from './ReportTable.vue';

defineProps<{ words: WordReport[] }>();

const widthOf = (tally: Tally, mark: keyof Tally): string =>
  `${(100 * tally[mark]) / tried(tally)}%`;
const written = ({ misspellings }: WordReport): string =>
  misspellings.map((each) => t('report.misspelling', each)).join(', ');
</script>

<template>
  <ReportTable :label="t('report.words')">
    <thead>
      <tr>
        <th scope="col">{{ t('report.column.word') }}</th>
        <th scope="col">{{ t('report.column.missed') }}</th>
        <th scope="col" class="count">{{ t('report.mark.not-yet') }}</th>
        <th scope="col" class="written">{{ t('report.column.tried') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in words" :key="row.word.word">
        <th scope="row">
          <slot :word="row.word">{{ row.word.spelling }}</slot>
        </th>
        <td class="count">
          <span class="bar" aria-hidden="true">
            <span class="not-yet" :style="{ width: widthOf(row.tally, 'not-yet') }" />
            <span class="with-help" :style="{ width: widthOf(row.tally, 'with-help') }" />
          </span>
          {{ t('report.outOf', { part: missed(row.tally), whole: tried(row.tally) }) }}
        </td>
        <td class="count">{{ row.tally['not-yet'] }}</td>
        <td>{{ written(row) }}</td>
      </tr>
    </tbody>
  </ReportTable>
</template>

<style scoped>
.count {
  white-space: nowrap;
}

.written {
  width: 100%;
  min-width: 14em;
}

.bar {
  display: inline-flex;
  width: 8em;
  height: 0.75em;
  margin-right: 0.4em;
  overflow: hidden;
  border-radius: var(--radius-round);
  background: var(--line-soft);
}

.not-yet {
  background: var(--danger);
}

.with-help {
  background: var(--accent);
}
</style>
