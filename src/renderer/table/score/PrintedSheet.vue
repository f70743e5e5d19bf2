<script setup lang="ts">
import type { GameRecord } from '@shared/game-record';
import { GAMES } from '@shared/games';
import { t } from '@shared/messages';
import { describeResult, momentOf } from './record-wording';
import ScorePad from './ScorePad.vue';

// Unseen on the screen, and all that there is on paper.
defineProps<{ record: GameRecord }>();
</script>

<template>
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
</template>

<style scoped>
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
