<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { localTime } from '@shared/csv';
import { say, t } from '@shared/i18n';
import { missedBy, reportOn } from '@shared/classroom/marking';
import type { Roster } from '@shared/classroom/report';
import type { Pupil, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import EmptyState from '@renderer/features/common/EmptyState.vue';
import PrintAndSave, { type CsvExport } from '@renderer/features/common/PrintAndSave.vue';
import SpellingPage from '@renderer/features/progress/SpellingPage.vue';
import MoveResults from './MoveResults.vue';
import NextList from './NextList.vue';
import PrintedReport from './PrintedReport.vue';
import PupilMarks from './PupilMarks.vue';
import { readCsv, useClassRecord } from './use-class-record';
import WeekByWeek from './WeekByWeek.vue';
import { lessonName, yearName } from './wording';
import WordPoster from './WordPoster.vue';
import YearTools from './YearTools.vue';

const PARTS = ['pupils', 'words', 'weeks', 'poster'] as const;

const props = defineProps<{ view: TeacherView }>();
const chosenId = ref<string>();
const yearId = ref('');
const year = computed(() => props.view.years.find(({ id }) => id === yearId.value));
const years = computed(() => [
  { value: '', label: t('years.this') },
  ...props.view.years.map((each) => ({ value: each.id, label: yearName(each) })),
]);
const { shown, problem, refresh } = useClassRecord(
  () => props.view,
  () => year.value?.id ?? props.view.classId,
  chosenId,
);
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
const opened = shallowRef<Pupil | null>(null);
const correcting = ref(false);
watch(() => report.value?.lesson.id, closePupil);
/** For each list, so that no group is given another's words. */
const hardest = computed(() => {
  const whole = report.value;
  if (!whole) return [];
  return whole.lists.flatMap(({ name, pupils }) => {
    const pupilIds = pupils.map(({ pupil }) => pupil.id);
    const words = missedBy(whole, pupilIds);
    const heading = whole.lists.length > 1 ? name || t('report.noList') : undefined;
    return words.length > 0 ? [{ heading, pupilIds, words }] : [];
  });
});
const weeks = computed(() => {
  const ofClass = shown.value;
  return ofClass?.weeks.map((each) => reportOn(ofClass.roster, each)) ?? [];
});

const fileNames = computed(() => {
  const day = report.value ? localTime(report.value.lesson.startedAt).slice(0, 10) : '';
  const values = { name: props.view.name, day };
  return { report: t('report.file.report', values), poster: t('report.file.poster', values) };
});

function csvOf({ id }: Roster): CsvExport {
  return { label: t('report.csv'), fileName: fileNames.value.report, read: () => readCsv(id) };
}

function openPupil(pupil: Pupil): void {
  opened.value = pupil;
}

function closePupil(): void {
  opened.value = null;
  correcting.value = false;
}
</script>

<template>
  <PaperPanel class="class-report stack" :aria-label="t('report.title')">
    <InlineNote v-if="problem" tone="bad">
      <p>{{ say(problem) }}</p>
      <AppButton size="small" @click="refresh">{{ t('report.retry') }}</AppButton>
    </InlineNote>

    <div class="bar cluster">
      <SelectField
        v-if="view.years.length > 0"
        :model-value="year?.id ?? ''"
        :label="t('years.year')"
        :options="years"
        @update:model-value="yearId = $event"
      />
      <template v-if="shown && report">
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
        <PrintAndSave
          :file-name="fileNames[part === 'poster' ? 'poster' : 'report']"
          :csv="csvOf(shown.roster)"
        >
          <WordPoster v-if="part === 'poster'" :name="shown.roster.name" :lesson="report.lesson" />
          <PrintedReport v-else :name="shown.roster.name" :report="report" :weeks="weeks" />
        </PrintAndSave>
      </template>
    </div>

    <template v-if="shown && report">
      <WordPoster v-if="part === 'poster'" :name="shown.roster.name" :lesson="report.lesson" />
      <WeekByWeek v-else-if="part === 'weeks' && weeks.length > 0" :reports="weeks" />
      <p v-else-if="report.words.length === 0" class="soft">{{ t('report.noSpelling') }}</p>
      <PupilMarks
        v-else-if="part === 'pupils'"
        :report="report"
        :on-choose="year ? undefined : openPupil"
      />
      <template v-else-if="hardest.length > 0">
        <NextList
          v-for="each in hardest"
          :key="`${report.lesson.id} ${each.pupilIds}`"
          v-bind="each"
          :class-id="shown.roster.id"
          :lesson="report.lesson"
        />
      </template>
      <p v-else class="soft">{{ t('report.noneMissed') }}</p>

      <MoveResults
        v-if="opened && correcting"
        :report="report"
        :pupil="opened"
        @close="closePupil"
      />
      <SpellingPage v-else-if="opened" :person="opened" @close="closePupil">
        <AppButton variant="quiet" size="small" @click="correcting = true">
          {{ t('results.correct') }}
        </AppButton>
      </SpellingPage>
    </template>

    <EmptyState
      v-else-if="shown || !view.classId"
      :word="t('report.emptyWord')"
      :title="t('report.empty')"
    >
      {{ t('report.emptyHint') }}
    </EmptyState>
    <p v-else-if="!problem" class="soft" role="status">{{ t('report.loading') }}</p>
    <YearTools v-if="year && shown" :year="year" :roster="shown.roster" />
  </PaperPanel>
</template>

<style scoped>
.bar {
  gap: var(--space-3) var(--space-4);
  align-items: flex-end;
  justify-content: space-between;
}

.bar:empty {
  display: none;
}

.bar > * {
  max-width: 100%;
}

.lesson {
  flex: 1 1 14rem;
  max-width: 22rem;
  min-width: 0;
}

h2 {
  align-self: center;
  font-size: var(--text-lg);
}
</style>
