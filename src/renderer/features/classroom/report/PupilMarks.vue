<script setup lang="ts">
import { t } from '@shared/i18n';
import type { LessonReport } from '@shared/classroom/marking';
import type { Pupil } from '@shared/classroom/views';
import LessonSummary from './LessonSummary.vue';
import PupilGrid from './PupilGrid.vue';

defineProps<{ report: LessonReport; onChoose?(pupil: Pupil): void }>();
</script>

<!-- A grid for each of the lesson's lists, with the pupils who had it. -->
<template>
  <LessonSummary :report="report" />
  <p v-if="onChoose" class="soft smaller">{{ t('results.hint') }}</p>
  <section v-for="(list, at) in report.lists" :key="at">
    <h3 v-if="report.lists.length > 1">{{ list.name || t('report.noList') }}</h3>
    <PupilGrid :pupils="list.pupils" :words="list.words" with-tries :on-choose="onChoose" />
    <p v-if="list.undealt.length > 0" class="soft smaller">
      {{ t('report.undealt', { count: list.undealt.length }) }}
    </p>
  </section>
</template>

<style scoped>
h3 {
  margin-block: var(--space-2) var(--space-1);
}
</style>
