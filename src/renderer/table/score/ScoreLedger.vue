<script setup lang="ts">
import type { Look } from '@shared/library/looks';
import { t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import PlayerName from '@renderer/table/PlayerName.vue';
import CorrectEntry from './CorrectEntry.vue';
import ScoreWord from './ScoreWord.vue';
import { gainOf, latestFirst } from './sheet-reading';

defineProps<{ sheet: ScoreSheet; names: string[]; looks: (Look | undefined)[] }>();
</script>

<template>
  <table class="score-ledger smaller" :aria-label="t('scorePad.wordsPlayed')">
    <tbody v-for="{ label, entries } in latestFirst(sheet)" :key="label">
      <tr class="heading">
        <th scope="col" colspan="2" class="eyebrow">{{ label }}</th>
        <th scope="col" class="figure eyebrow">
          <span class="visually-hidden">{{ t('scorePad.points') }}</span>
        </th>
        <th scope="col" class="figure eyebrow">
          <span class="visually-hidden">{{ t('scorePad.runningTotal') }}</span>
        </th>
      </tr>
      <tr v-for="entry in entries" :key="entry.seat">
        <th scope="row" class="player soft">
          <PlayerName :name="names[entry.seat] ?? ''" :names="names" :look="looks[entry.seat]" />
        </th>
        <td class="word">
          <ScoreWord :entry="entry" />
          <CorrectEntry :row="entry.row" :seat="entry.seat" :names="names" />
        </td>
        <td class="figure soft">{{ gainOf(entry) }}</td>
        <td class="figure running">{{ entry.running }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: 0.1875rem var(--space-1);
  text-align: start;
}

th:first-child {
  padding-left: var(--space-3);
}

.heading th {
  background: var(--fill-sunk);
}

/* A word is never broken: the name takes whatever width is left. */
.player {
  width: 100%;
  min-width: 3.5rem;
  max-width: 0;
  font-weight: 400;
}

.word {
  position: relative;
  padding-right: var(--space-3);
  white-space: nowrap;
}

.figure {
  text-align: end;
}

.running {
  padding-right: var(--space-2);
  font-weight: 700;
}

/* In large text the name, the word and its figures take the lines that they need. */
[data-crowded] tr {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  border-bottom: 1px solid var(--paper-rule);
}

[data-crowded] .score-ledger tr > * {
  border: 0;
}

[data-crowded] tr > :not(.figure) {
  flex: 1 1 auto;
  width: auto;
  max-width: 100%;
  padding-left: var(--space-3);
  white-space: normal;
}
</style>
