<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { placingsOf } from '@shared/games/totals';
import type { GameRecord } from '@shared/games/game-record';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import { scoresWords } from '@shared/games/score-sheet';
import type { GameUi } from '@renderer/table/game-ui';
import { differences } from '@renderer/table/rule-differences';
import PrintedPlayer from './PrintedPlayer.vue';
import PrintedRounds from './PrintedRounds.vue';
import ScoreNotes from './ScoreNotes.vue';
import { describeResult, momentOf } from './sheet-reading';

// Unseen on the screen, and all that there is on paper.
const { record, ui } = defineProps<{ record: GameRecord; ui: GameUi }>();

/** The range of the words' size, in points. Words too many for the least go on to another page. */
const WORD_SIZE = { most: 54, least: 8, step: 0.95 };

const names = computed(() => record.players.map(({ name }) => name));
const byWords = computed(() => scoresWords(record.sheet));
const houseRules = computed(() => differences(record.rules, ui).join(' · '));
const page = useTemplateRef<HTMLElement>('page');

/** Makes the words as large as one page has room for. */
async function fitToPage(): Promise<void> {
  const sheet = page.value;
  if (!sheet) return;
  const overflows = (): boolean =>
    sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth;
  // Measuring starts the fetch of any font that the screen has not needed.
  overflows();
  await document.fonts.ready;
  for (let size = WORD_SIZE.most; size >= WORD_SIZE.least; size *= WORD_SIZE.step) {
    sheet.style.setProperty('--word-size', `${size}pt`);
    if (!overflows()) return;
  }
}

defineExpose({ fitToPage });
</script>

<template>
  <article ref="page" class="printed-sheet printout on-paper">
    <header>
      <h1>{{ GAMES[record.rules.game].title }}</h1>
      <div class="occasion">
        <p class="result">{{ describeResult(record) }}</p>
        <p class="soft">{{ record.tableName }}, {{ momentOf(record.finishedAt) }}</p>
        <p v-if="record.rules.realCards" class="soft">{{ t('scorePad.realCards') }}</p>
      </div>
    </header>
    <PrintedPlayer
      v-for="{ seat } in placingsOf(record.sheet)"
      :key="seat"
      :record="record"
      :seat="seat"
    />
    <PrintedRounds
      v-if="!byWords && record.sheet.rows.some(({ cells }) => cells.some(Boolean))"
      :sheet="record.sheet"
      :names="names"
    />
    <!-- An older record counts hints that no host chose to show. -->
    <ScoreNotes class="notes" :sheet="{ ...record.sheet, hints: [] }" :names="names" />
    <p v-if="houseRules" class="house-rules soft">
      {{ t('printed.houseRules', { rules: houseRules }) }}
    </p>
    <footer class="soft">
      <p>
        {{ t('scorePad.aim', { best: record.sheet.best }) }}.
        <template v-if="byWords || !record.rules.realCards">{{
          t('printed.figures', { best: record.sheet.best })
        }}</template>
      </p>
      <p v-if="record.rules.spellingWords">{{ t('spelling.onSheet') }}</p>
      <p>{{ t('scorePad.playedWith') }}</p>
    </footer>
  </article>
</template>

<style scoped>
/* Sizes are in points, so that the screen's text size has no say on paper. */
.printed-sheet {
  --word-size: 12pt;
  --text-xs: 9pt;
  display: flex;
  flex-direction: column;
  gap: 2.5mm;
  /* Letters hang below their line, and would begin another page. */
  padding: 0 0.5mm 2mm;
  font-size: 10pt;
  line-height: 1.25;
}

header,
footer {
  display: flex;
  gap: 8mm;
  align-items: center;
  justify-content: space-between;
}

h1 {
  flex: none;
  font-size: 38pt;
  line-height: 1.2;
}

.occasion {
  text-align: end;
  overflow-wrap: anywhere;
}

.result {
  color: var(--paper-pen);
  font: 600 17pt / 1.2 var(--font-display);
}

.notes {
  gap: 1mm;
  padding: 0;
}

.house-rules,
footer {
  font-size: 8pt;
}

footer > :last-child {
  flex: none;
}

/* It is measured in what both papers have room for: the width of A4, and the height of Letter. */
@media screen {
  .printed-sheet {
    position: fixed;
    top: 0;
    left: 0;
    width: 181mm;
    height: 248mm;
    overflow: hidden;
    visibility: hidden;
  }
}

@media print {
  .printed-sheet {
    min-height: 100%;
  }
}
</style>
