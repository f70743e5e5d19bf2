<script setup lang="ts">
import type { ScoreSheet } from '@shared/score-sheet';
import ScoreWord from './ScoreWord.vue';
import { latestFirst } from './sheet-reading';

defineProps<{ sheet: ScoreSheet; names: string[] }>();
</script>

<template>
  <table class="score-ledger" aria-label="Words played">
    <tbody v-for="{ label, entries } in latestFirst(sheet)" :key="label">
      <tr class="heading">
        <th scope="col" colspan="2" class="eyebrow">{{ label }}</th>
        <th scope="col" class="figure eyebrow"><span class="visually-hidden">Points</span></th>
        <th scope="col" class="figure eyebrow">
          <span class="visually-hidden">Running total</span>
        </th>
      </tr>
      <tr v-for="entry in entries" :key="entry.seat">
        <th scope="row" class="player truncate soft">{{ names[entry.seat] }}</th>
        <td class="word"><ScoreWord :entry="entry" /></td>
        <td class="figure soft">+{{ entry.points }}</td>
        <td class="figure running">{{ entry.running }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.score-ledger {
  font-size: var(--text-sm);
}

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

.player {
  max-width: 4.5rem;
  font-weight: 400;
}

.word {
  width: 100%;
}

.figure {
  text-align: end;
}

.running {
  padding-right: var(--space-2);
  font-weight: 700;
}
</style>
