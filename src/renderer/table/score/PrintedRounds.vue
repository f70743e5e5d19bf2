<script setup lang="ts">
import { computed } from 'vue';
import { placingsOf } from '@shared/games/totals';
import { say, t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { correctionFor } from '@shared/games/totals';
import { handicapPointsOn, signed } from './sheet-reading';

// The rounds run across the page, which leaves its height to the words.
const { sheet } = defineProps<{ sheet: ScoreSheet; names: string[] }>();

const rounds = computed(() => sheet.rows.filter(({ cells }) => cells.some(Boolean)));

const hasHandicaps = computed(() => handicapPointsOn(sheet) !== null);

const added = (points?: number | null): string => (points ? signed(points) : '');
</script>

<template>
  <table class="printed-rounds" :aria-label="t('scorePad.scores')">
    <thead class="soft">
      <tr>
        <td />
        <th v-for="(round, index) in rounds" :key="index" scope="col">
          {{ say(round.heading) }}
        </th>
        <th v-if="sheet.corrections.length > 0" scope="col">{{ t('scorePad.corrections') }}</th>
        <th v-if="hasHandicaps" scope="col">{{ t('printed.handicap') }}</th>
        <th scope="col">{{ t('scorePad.total') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ seat, total } in placingsOf(sheet)" :key="seat">
        <th scope="row">{{ names[seat] }}</th>
        <td v-for="({ cells }, index) in rounds" :key="index">{{ cells[seat]?.points }}</td>
        <td v-if="sheet.corrections.length > 0">{{ added(correctionFor(sheet, seat)) }}</td>
        <td v-if="hasHandicaps">{{ added(sheet.handicaps?.points[seat]) }}</td>
        <td class="total">{{ total }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.printed-rounds {
  width: 100%;
  border-collapse: collapse;
  font-size: clamp(8pt, var(--word-size) * 0.5, 13pt);
  text-align: center;
  break-inside: avoid;
}

th,
td {
  padding: 0.15em 0.2em;
  border-bottom: 0.2mm solid var(--paper-rule);
}

thead th {
  font-size: 0.85em;
  font-weight: 400;
}

tbody th {
  min-width: 20mm;
  text-align: start;
  overflow-wrap: anywhere;
}

.total {
  font-weight: 700;
}
</style>
