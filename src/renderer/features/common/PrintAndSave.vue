<script setup lang="ts">
import { FileDown, Printer, Sheet } from '@lucide/vue';
import { computed, nextTick } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import type { MenuItem } from '@renderer/ui/controls/choice';
import { useNotices } from '@renderer/ui/notices';
import { desktop } from '@renderer/connection/desktop';
import { useExporting } from '@renderer/connection/exporting';

export interface CsvExport {
  label: string;
  fileName: string;
  read(): Promise<Outcome<string>>;
}

const { fileName, csv } = defineProps<{
  /** Without its ending. */
  fileName: string;
  csv?: CsvExport;
}>();

const { printing, print, savePdf, saveCsv } = useExporting(async () => {
  await nextTick();
  // A font that the screen has not needed is not fetched for a page that it does not show.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
});

async function readAndSave({ read, fileName: name }: CsvExport): Promise<void> {
  const text = await read();
  if (text.ok) await saveCsv(name, text.value);
  else useNotices().notify(say(text.why));
}

/** A browser makes a PDF from its print dialog. */
const formats = computed((): MenuItem[] => [
  ...(desktop ? [{ label: t('export.pdf'), icon: FileDown, run: () => savePdf(fileName) }] : []),
  ...(csv ? [{ label: csv.label, icon: Sheet, run: () => readAndSave(csv) }] : []),
]);
</script>

<!-- The slot is what goes on paper. Save asks how only where there is a choice. -->
<template>
  <div class="cluster">
    <AppButton size="small" :icon="Printer" @click="print">{{ t('scorePad.print') }}</AppButton>
    <AppMenu v-if="formats.length > 1" :items="formats">
      <AppButton size="small" :icon="FileDown">{{ t('export.save') }}</AppButton>
    </AppMenu>
    <AppButton v-else-if="formats[0]" size="small" :icon="FileDown" @click="formats[0].run">
      {{ t(csv ? 'scorePad.saveCsv' : 'scorePad.savePdf') }}
    </AppButton>
    <Teleport v-if="printing" to="body">
      <div class="printout on-paper"><slot /></div>
    </Teleport>
  </div>
</template>

<style scoped>
/* Sizes are in points, so that the screen's text size has no say on paper. */
.printout {
  --text-sm: 8pt;
  height: 100%;
  font-size: 9pt;
  line-height: 1.25;
}

@media screen {
  .printout {
    display: none;
  }
}
</style>
