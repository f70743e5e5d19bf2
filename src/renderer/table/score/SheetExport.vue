<script setup lang="ts">
import { FileDown, Printer, Sheet } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { nextTick, ref, toRaw } from 'vue';
import type { GameRecord } from '@shared/game-record';
import { GAMES } from '@shared/games';
import { say, t } from '@shared/messages';
import { sheetCsv, sheetFileName } from '@shared/sheet-csv';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useNotices } from '@renderer/kit/notices';
import { desktop } from '@renderer/session/desktop';
import { describeResult, momentOf } from './sheet-reading';
import ScorePad from './ScorePad.vue';

const props = defineProps<{ record: GameRecord }>();
const { notify } = useNotices();
const saving = ref(false);
const printing = ref(false);

// A browser's print dialog may still be open when `print()` returns.
if (!desktop) useEventListener('afterprint', () => (printing.value = false));

async function layOutForPrint(): Promise<void> {
  printing.value = true;
  await nextTick();
}

async function print(): Promise<void> {
  await layOutForPrint();
  if (!desktop) return window.print();
  const printed = await desktop.library.print();
  if (!printed.ok) notify(say(printed.why));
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
    <!-- Unseen on the screen, and all that there is on paper. -->
    <Teleport v-if="printing" to="body">
      <article class="printed-sheet on-paper">
        <header>
          <div>
            <h1>{{ GAMES[record.rules.game].title }}</h1>
            <p class="soft">{{ record.tableName }}, {{ momentOf(record.finishedAt) }}</p>
          </div>
          <p class="result">{{ describeResult(record) }}</p>
        </header>
        <ScorePad :sheet="record.sheet" :names="record.players.map(({ name }) => name)" finished />
        <footer class="eyebrow">{{ t('scorePad.playedWith') }}</footer>
      </article>
    </Teleport>
  </div>
</template>

<style scoped>
.sheet-export {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.printed-sheet {
  display: none;
}

header {
  display: flex;
  gap: var(--space-5);
  align-items: end;
  justify-content: space-between;
  margin-bottom: var(--space-5);
  overflow-wrap: anywhere;
}

.result {
  max-width: 50%;
  color: var(--paper-pen);
  font: 600 var(--text-lg) / 1.25 var(--font-display);
  text-align: end;
}

footer {
  margin-top: var(--space-3);
  text-align: end;
}

@page {
  margin: 18mm;
}

@media print {
  .printed-sheet {
    display: block;
  }

  /* The sheet must be on paper at once, and not part of the way through an entrance. */
  .printed-sheet :deep(*) {
    animation: none;
  }

  :global(body:has(> .printed-sheet) > :not(.printed-sheet)) {
    display: none;
  }

  /* A dialog holds the page still, which on paper would cut the sheet off after one page. */
  :global(body:has(> .printed-sheet)) {
    min-height: 0;
    overflow: visible !important;
  }
}
</style>
