<script setup lang="ts">
import { FileDown, Image, Printer, Sheet } from '@lucide/vue';
import { computed, nextTick, ref } from 'vue';
import { localTime } from '@shared/csv';
import { say, t } from '@shared/i18n';
import type { LessonReport } from '@shared/classroom/marking';
import type { Roster } from '@shared/classroom/report';
import { reportCsv } from '@shared/classroom/report-csv';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { desktop } from '@renderer/connection/desktop';
import { useExporting } from '@renderer/connection/exporting';
import PrintedReport from './PrintedReport.vue';
import { readWholeClass } from './use-class-record';
import WordPoster from './WordPoster.vue';

type Paper = 'report' | 'poster';

const props = defineProps<{ roster: Roster; report: LessonReport; weeks: LessonReport[] }>();
const paper = ref<Paper>('report');
const marked = computed(() => props.report.words.length > 0);

const exporting = useExporting(async () => {
  await nextTick();
  // A font that the screen has not needed is not fetched for a page that it does not show.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
});

function fileName(of: Paper): string {
  const day = localTime(props.report.lesson.startedAt).slice(0, 10);
  return t(`report.file.${of}`, { name: props.roster.name, day });
}

function print(what: Paper): Promise<void> {
  paper.value = what;
  return exporting.print();
}

function savePdf(what: Paper): Promise<void> {
  paper.value = what;
  return exporting.savePdf(fileName(what));
}

async function saveCsv(): Promise<void> {
  const record = await readWholeClass(props.roster.id);
  if (record.ok) await exporting.saveCsv(fileName('report'), reportCsv(record.value));
  else useNotices().notify(say(record.why));
}
</script>

<template>
  <div class="report-export cluster" role="group" :aria-label="t('report.keep')">
    <template v-if="marked">
      <AppButton variant="quiet" size="small" :icon="Printer" @click="print('report')">
        {{ t(desktop ? 'scorePad.print' : 'report.printOrPdf') }}
      </AppButton>
      <AppButton
        v-if="desktop"
        variant="quiet"
        size="small"
        :icon="FileDown"
        @click="savePdf('report')"
      >
        {{ t('scorePad.savePdf') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Sheet" @click="saveCsv">
        {{ t('scorePad.saveCsv') }}
      </AppButton>
    </template>
    <AppButton variant="quiet" size="small" :icon="Image" @click="print('poster')">
      {{ t('report.poster') }}
    </AppButton>
    <AppButton
      v-if="desktop"
      variant="quiet"
      size="small"
      :icon="FileDown"
      @click="savePdf('poster')"
    >
      {{ t('report.posterPdf') }}
    </AppButton>
    <Teleport v-if="exporting.printing.value" to="body">
      <WordPoster v-if="paper === 'poster'" :name="roster.name" :lesson="report.lesson" />
      <PrintedReport v-else :name="roster.name" :report="report" :weeks="weeks" />
    </Teleport>
  </div>
</template>

<style scoped>
.report-export {
  gap: 0;
}
</style>
