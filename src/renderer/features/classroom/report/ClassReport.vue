<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import { missedWords, reportOn } from '@shared/classroom/marking';
import type { Pupil, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import EmptyState from '@renderer/features/common/EmptyState.vue';
import MoveResults from './MoveResults.vue';
import NextList from './NextList.vue';
import PupilGrid from './PupilGrid.vue';
import ReportExport from './ReportExport.vue';
import LessonSummary from './LessonSummary.vue';
import { useClassRecord } from './use-class-record';
import WeekByWeek from './WeekByWeek.vue';
import { lessonName } from './wording';

const PARTS = ['pupils', 'words', 'weeks'] as const;

const props = defineProps<{ view: TeacherView }>();
const chosenId = ref<string>();
const { shown, problem, refresh } = useClassRecord(() => props.view, chosenId);
const part = ref<(typeof PARTS)[number]>('pupils');
const parts = computed(() => PARTS.map((value) => ({ value, label: t(`report.${value}`) })));

const choices = computed(() =>
  (shown.value?.choices ?? [])
    .map((each) => ({ value: each.id, label: lessonName(each) }))
    .reverse(),
);
const report = computed(
  () => shown.value?.lesson && reportOn(shown.value.roster, shown.value.lesson),
);
const correcting = shallowRef<Pupil | null>(null);
watch(
  () => report.value?.lesson.id,
  () => (correcting.value = null),
);
const hardest = computed(() => (report.value ? missedWords(report.value) : []));
const weeks = computed(() => {
  const ofClass = shown.value;
  return ofClass?.weeks.map((each) => reportOn(ofClass.roster, each)) ?? [];
});
</script>

<template>
  <PaperPanel class="class-report stack" :aria-label="t('report.title')">
    <InlineNote v-if="problem" tone="bad">
      <p>{{ say(problem) }}</p>
      <AppButton size="small" @click="refresh">{{ t('report.retry') }}</AppButton>
    </InlineNote>

    <template v-if="shown && report">
      <div class="bar cluster">
        <SelectField
          v-if="choices.length > 1"
          :model-value="report.lesson.id"
          class="lesson"
          :label="t('report.lesson')"
          :options="choices"
          @update:model-value="chosenId = $event"
        />
        <h2 v-else>{{ lessonName(report.lesson) }}</h2>
        <ChoiceGroup v-model="part" :label="t('report.show')" :options="parts" hide-label />
        <ReportExport :roster="shown.roster" :report="report" :weeks="weeks" />
      </div>

      <WeekByWeek v-if="part === 'weeks' && weeks.length > 0" :reports="weeks" />
      <p v-else-if="report.words.length === 0" class="soft">{{ t('report.noSpelling') }}</p>
      <template v-else-if="part === 'pupils'">
        <LessonSummary :report="report" />
        <PupilGrid
          :pupils="report.pupils"
          :words="report.words"
          with-tries
          @choose="correcting = $event"
        />
        <p class="soft smaller">{{ t('results.hint') }}</p>
        <MoveResults
          v-if="correcting"
          :key="report.lesson.id"
          :report="report"
          :pupil="correcting"
          @close="correcting = null"
        />
        <p v-if="report.undealt.length > 0" class="soft smaller">
          {{ t('report.undealt', { count: report.undealt.length }) }}
        </p>
      </template>
      <NextList
        v-else-if="hardest.length > 0"
        :key="report.lesson.id"
        :class-id="shown.roster.id"
        :lesson="report.lesson"
        :words="hardest"
      />
      <p v-else class="soft">{{ t('report.noneMissed') }}</p>
    </template>

    <EmptyState
      v-else-if="shown || !view.classId"
      :word="t('report.emptyWord')"
      :title="t('report.empty')"
    >
      {{ t('report.emptyHint') }}
    </EmptyState>
    <p v-else-if="!problem" class="soft" role="status">{{ t('report.loading') }}</p>
  </PaperPanel>
</template>

<style scoped>
.bar {
  gap: var(--space-3) var(--space-4);
  align-items: flex-end;
  justify-content: space-between;
}

.bar > * {
  max-width: 100%;
}

.lesson {
  flex: 0 1 22rem;
  min-width: 0;
}

h2 {
  align-self: center;
  font-size: var(--text-lg);
}
</style>
