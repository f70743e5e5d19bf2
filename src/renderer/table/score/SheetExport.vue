<script setup lang="ts">
import { FileDown, Printer, Sheet } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { nextTick, ref, toRaw, useTemplateRef } from 'vue';
import type { GameRecord } from '@shared/game-record';
import { say, t } from '@shared/messages';
import { sheetCsv, sheetFileName } from '@shared/sheet-csv';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useNotices } from '@renderer/kit/notices';
import { desktop } from '@renderer/session/desktop';
import PrintedSheet from './PrintedSheet.vue';

const props = defineProps<{ record: GameRecord }>();
const { notify } = useNotices();
const saving = ref(false);
const printing = ref(false);
const printed = useTemplateRef<{ fitToPage(): Promise<void> }>('printed');

// A browser's print dialog may still be open when `print()` returns.
if (!desktop) useEventListener('afterprint', () => (printing.value = false));

async function layOutForPrint(): Promise<void> {
  printing.value = true;
  await nextTick();
  await printed.value?.fitToPage();
}

async function print(): Promise<void> {
  await layOutForPrint();
  if (!desktop) return window.print();
  const sent = await desktop.library.print();
  if (!sent.ok) notify(say(sent.why));
  printing.value = false;
}

async function save(as: 'pdf' | 'csv'): Promise<void> {
  if (!desktop) return downloadCsv();
  if (saving.value) return;
  saving.value = true;
  try {
    if (as === 'pdf') await layOutForPrint();
    const saved = await desktop.library.exportSheet(toRaw(props.record), as);
    if (!saved.ok) notify(say(saved.why));
    else if (saved.value) notify(t('scorePad.saved', { file: saved.value }));
  } finally {
    saving.value = false;
    printing.value = false;
  }
}

function downloadCsv(): void {
  const link = document.createElement('a');
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(sheetCsv(props.record))}`;
  link.download = sheetFileName(props.record, 'csv');
  link.click();
}
</script>

<template>
  <div class="sheet-export" role="group" :aria-label="t('scorePad.keep')">
    <AppButton variant="quiet" size="small" :icon="Printer" @click="print">{{
      t('scorePad.print')
    }}</AppButton>
    <!-- A browser makes a PDF from its print dialog. -->
    <AppButton v-if="desktop" variant="quiet" size="small" :icon="FileDown" @click="save('pdf')">
      {{ t('scorePad.savePdf') }}
    </AppButton>
    <AppButton variant="quiet" size="small" :icon="Sheet" @click="save('csv')">{{
      t('scorePad.saveCsv')
    }}</AppButton>
    <Teleport v-if="printing" to="body">
      <PrintedSheet ref="printed" :record="record" />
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
