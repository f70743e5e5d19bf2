<script setup lang="ts">
import type { Correction, ScoreSheet } from '@shared/score-sheet';
import { useElementSize } from '@vueuse/core';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import ScoreColumns from './score/ScoreColumns.vue';
import ScoreLedger from './score/ScoreLedger.vue';
import ScoreNotes from './score/ScoreNotes.vue';
import ScoreRows from './score/ScoreRows.vue';
import { scoresWords } from './score/sheet-reading';

/** The pixels that each player's column needs. With fewer, the players go down the page. */
const COLUMN_WIDTH = { numbers: 72, words: 104 };
const MARGIN_WIDTH = 56;

const props = defineProps<{
  sheet: ScoreSheet;
  names: string[];
  /** The leaders have won. */
  finished?: boolean;
}>();
defineSlots<{ actions?(): unknown; correction?(props: { correction: Correction }): unknown }>();

const page = useTemplateRef<HTMLElement>('page');
const { width } = useElementSize(page, undefined, { box: 'border-box' });

const hasWords = computed(() => scoresWords(props.sheet));
const cramped = computed(() => {
  const needed =
    MARGIN_WIDTH + props.names.length * COLUMN_WIDTH[hasWords.value ? 'words' : 'numbers'];
  // A sheet that is only there to be printed has no width on the screen.
  return width.value > 0 && width.value < needed;
});
const leaderTitle = computed(() => (props.finished ? 'Winner' : 'Leading'));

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
  <section class="score-pad on-paper" aria-label="Scores">
    <div class="binding" />
    <div class="head">
      <h2>Scores</h2>
      <p class="soft">{{ sheet.best === 'lowest' ? 'Fewest' : 'Most' }} points wins</p>
      <slot name="actions" />
    </div>
    <div ref="page" class="page" tabindex="0" role="group" aria-label="Score sheet">
      <template v-if="cramped">
        <ScoreRows
          :sheet="sheet"
          :names="names"
          :leader-title="leaderTitle"
          :totals-only="hasWords"
        />
        <ScoreLedger v-if="hasWords" :sheet="sheet" :names="names" />
      </template>
      <ScoreColumns v-else :sheet="sheet" :names="names" :leader-title="leaderTitle" />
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
  display: flex;
  flex: none;
  gap: var(--space-2);
  align-items: center;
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
  outline-offset: -3px;
  scrollbar-width: thin;
}

.page :deep(table) {
  width: 100%;
  border-spacing: 0;
  line-height: 1.2;
}

.page :deep(:is(th, td)) {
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
  }
}
</style>
