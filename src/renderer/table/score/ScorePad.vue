<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import type { Look } from '@shared/library/looks';
import { t } from '@shared/i18n';
import {
  type Correction,
  type ScoreSheet,
  type SheetHandicaps,
  scoresWords,
} from '@shared/games/score-sheet';
import { type Ending, leadersTitle } from '@shared/games/totals';
import HandicapNotes from './HandicapNotes.vue';
import ScoreColumns from './ScoreColumns.vue';
import ScoreLedger from './ScoreLedger.vue';
import ScoreNotes from './ScoreNotes.vue';
import ScoreRows from './ScoreRows.vue';
import { handicapPointsOn } from './sheet-reading';

/** Widths in ems of the pad's text, which grows with the screen and with the reader's choice. */
const WIDTH = { margin: 3.5, numbers: 4.5, words: 5.5, padding: 0.75, letter: 0.52 };
/** The same, for a sheet whose players go down the page. */
const ROW_WIDTH = { nameAndTotal: 9.25, round: 1.5 };

const props = defineProps<{
  sheet: ScoreSheet;
  names: string[];
  looks: (Look | undefined)[];
  /** Those that the reader may know of. */
  handicaps?: SheetHandicaps;
  /** Left out while the game goes on. */
  ending?: Ending;
}>();
defineSlots<{ actions?(): unknown; correction?(props: { correction: Correction }): unknown }>();

const page = useTemplateRef<HTMLElement>('page');
const { width } = useElementSize(page, undefined, { box: 'border-box' });

const hasWords = computed(() => scoresWords(props.sheet));

/** A column holds its longest word, or part of a name, unbroken. */
const columnWidth = computed(() => {
  const words = props.sheet.rows.flatMap(({ cells }) => cells.map((cell) => cell?.word ?? ''));
  const nameParts = props.names.flatMap((name) => name.split(' '));
  const longest = Math.max(...[...nameParts, ...words].map(({ length }) => length));
  return Math.max(
    WIDTH[hasWords.value ? 'words' : 'numbers'],
    WIDTH.padding + longest * WIDTH.letter,
  );
});

function isNarrowerThan(ems: number): boolean {
  // A sheet that is only there to be printed has no width on the screen.
  if (!page.value || width.value === 0) return false;
  return width.value < ems * parseFloat(getComputedStyle(page.value).fontSize);
}

const cramped = computed(() =>
  isNarrowerThan(WIDTH.margin + props.names.length * columnWidth.value),
);
const figures = computed(() => props.sheet.rows.length + (handicapPointsOn(props.sheet) ? 1 : 0));
const stacked = computed(
  () => !hasWords.value && isNarrowerThan(ROW_WIDTH.nameAndTotal + figures.value * ROW_WIDTH.round),
);
const leaderTitle = computed(() => leadersTitle(props.sheet, props.ending));

// Columns of words outgrow the page, and the newest are at the foot.
watch(
  () => hasWords.value && !cramped.value && props.sheet.totals.join(),
  async (following) => {
    await nextTick();
    page.value?.scrollTo({ top: following ? page.value.scrollHeight : 0 });
  },
  { immediate: true },
);
</script>

<template>
  <section class="score-pad on-paper" :aria-label="t('scorePad.scores')">
    <div class="binding" />
    <div class="head abreast">
      <h2>{{ t('scorePad.scores') }}</h2>
      <p class="soft">{{ t('scorePad.aim', { best: sheet.best }) }}</p>
      <slot name="actions" />
    </div>
    <div ref="page" class="page" tabindex="0" role="group" :aria-label="t('scorePad.sheet')">
      <template v-if="cramped">
        <ScoreRows
          :sheet="sheet"
          :names="names"
          :looks="looks"
          :leader-title="leaderTitle"
          :totals-only="hasWords"
          :stacked="stacked"
        />
        <HandicapNotes v-if="handicaps" :handicaps="handicaps" :names="names" />
        <ScoreLedger v-if="hasWords" :sheet="sheet" :names="names" :looks="looks" />
      </template>
      <ScoreColumns
        v-else
        :sheet="sheet"
        :names="names"
        :looks="looks"
        :leader-title="leaderTitle"
      />
      <HandicapNotes v-if="handicaps && !cramped" :handicaps="handicaps" :names="names" />
      <ScoreNotes v-slot="{ correction }" :sheet="sheet" :names="names">
        <slot name="correction" :correction="correction" />
      </ScoreNotes>
    </div>
  </section>
</template>

<style scoped>
.score-pad {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  border-radius: var(--radius-sm);
  background: var(--paper);
  /* The edges of the sheets beneath. */
  box-shadow:
    0 2px 0 var(--paper-rule),
    0 4px 0 var(--paper-sunk),
    var(--shadow-raised);
  print-color-adjust: exact;
}

/* The glued top of the pad, and the holes that a sheet tears along. */
.binding {
  flex: none;
  height: 1.125rem;
  border-radius: var(--radius-sm) var(--radius-sm) 0 0;
  background:
    linear-gradient(var(--card-back-pattern), var(--card-back)) top / 100% 0.625rem no-repeat,
    radial-gradient(circle, var(--paper-rule) 1px, transparent 1.5px) bottom / 7px 4px repeat-x;
}

.head {
  flex: none;
  min-height: 2.25rem;
  padding-left: var(--space-3);
}

h2 {
  font-size: var(--text-lg);
}

.head p {
  flex: 1;
  padding: 0.2em var(--space-3) 0 0;
  font-size: var(--text-xs);
  line-height: 1.1;
}

.page {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
  border-radius: 0 0 var(--radius-sm) var(--radius-sm);
  /* A shade at the foot while there is more below. The paper scrolls up to hide it. */
  background:
    linear-gradient(transparent, var(--paper) 50%) bottom / 100% 2rem no-repeat local,
    linear-gradient(transparent, rgb(0 0 0 / 30%)) bottom / 100% 0.625rem no-repeat;
  font-size: var(--text-md);
  outline-offset: -3px;
  scrollbar-width: thin;
}

.page :deep(table) {
  width: 100%;
  border-spacing: 0;
  line-height: 1.2;
}

.page :deep(:where(th, td)) {
  border-bottom: 1px solid var(--paper-rule);
}

@media print {
  .score-pad {
    display: block;
    border: 1px solid var(--paper-rule);
    background: none;
    box-shadow: none;
  }

  .page {
    overflow: visible;
    background: none;
  }
}

[data-crowded] .head {
  flex-wrap: wrap;
  row-gap: 0;
  justify-content: space-between;
}

[data-crowded] .head p {
  flex-basis: 100%;
  order: 1;
  padding-bottom: var(--space-1);
}
</style>
