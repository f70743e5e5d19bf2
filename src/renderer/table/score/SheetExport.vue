<script setup lang="ts">
import { FileDown, Printer, Sheet } from '@lucide/vue';
import { nextTick, useTemplateRef } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import { sheetCsv, sheetFileName } from '@shared/games/sheet-csv';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { fetchSpellings } from '@renderer/ui/spellings';
import { desktop } from '@renderer/connection/desktop';
import { useExporting } from '@renderer/connection/exporting';
import type { GameUi } from '@renderer/table/game-ui';
import PrintedSheet from './PrintedSheet.vue';
import { ownWordsOf } from '@shared/games/words-made';

const { record } = defineProps<{ record: GameRecord; ui: GameUi; offersCsv?: boolean }>();
const printed = useTemplateRef<{ fitToPage(): Promise<void> }>('printed');
const { printing, print, savePdf, saveCsv } = useExporting(async () => {
  const words = record.players.flatMap((_, seat) => ownWordsOf(record, seat));
  await fetchSpellings(
    words.map(({ word }) => word),
    languageOf(record.rules),
  );
  await nextTick();
  await printed.value?.fitToPage();
});
</script>

<template>
  <div class="sheet-export" role="group" :aria-label="t('scorePad.keep')">
    <AppButton variant="quiet" size="small" :icon="Printer" @click="print">{{
      t('scorePad.print')
    }}</AppButton>
    <!-- A browser makes a PDF from its print dialog. -->
    <AppButton
      v-if="desktop"
      variant="quiet"
      size="small"
      :icon="FileDown"
      @click="savePdf(sheetFileName(record))"
    >
      {{ t('scorePad.savePdf') }}
    </AppButton>
    <AppButton
      v-if="offersCsv"
      variant="quiet"
      size="small"
      :icon="Sheet"
      @click="saveCsv(sheetFileName(record), sheetCsv(record))"
      >{{ t('scorePad.saveCsv') }}</AppButton
    >
    <Teleport v-if="printing" to="body">
      <PrintedSheet ref="printed" :record="record" :ui="ui" />
    </Teleport>
  </div>
</template>

<style scoped>
.sheet-export {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
</style>
