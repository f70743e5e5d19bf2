<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { computed } from 'vue';
import type { Look } from '@shared/library/looks';
import { say, t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import PlayerName from '@renderer/table/PlayerName.vue';
import CorrectEntry from './CorrectEntry.vue';
import DealerMark from './DealerMark.vue';
import ScoreTotal from './ScoreTotal.vue';
import { handicapPointsOn, signed } from './sheet-reading';

const props = defineProps<{
  sheet: ScoreSheet;
  names: string[];
  looks: (Look | undefined)[];
  leaderTitle: string;
  totalsOnly: boolean;
  /** The rounds need the whole width, so each name and total has a line above them. */
  stacked: boolean;
}>();

const rounds = computed(() => (props.totalsOnly ? [] : props.sheet.rows));
const added = computed(() => (props.totalsOnly ? null : handicapPointsOn(props.sheet)));
</script>

<template>
  <table
    class="score-rows"
    :class="{ stacked }"
    :style="{ '--rounds': rounds.length + (added ? 1 : 0) }"
    :aria-label="t('scorePad.scores')"
  >
    <thead :class="{ 'visually-hidden': rounds.length === 0 }">
      <tr>
        <th scope="col" class="player">{{ t('scorePad.player') }}</th>
        <th
          v-for="(round, index) in rounds"
          :key="index"
          scope="col"
          :aria-label="say(round.heading)"
        >
          {{ index + 1 }}
        </th>
        <th v-if="added" scope="col" :aria-label="t('handicap.pointsRow')">
          <Scale aria-hidden="true" />
        </th>
        <th scope="col" class="total">{{ t('scorePad.total') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(name, seat) in names" :key="name">
        <th scope="row" class="player" :title="name">
          <PlayerName :name="name" :names="names" :look="looks[seat]" />
        </th>
        <td v-for="(round, index) in rounds" :key="index" class="points">
          <template v-if="round.cells[seat]">
            {{ round.cells[seat].points }}
            <CorrectEntry :row="index" :seat="seat" :names="names" />
          </template>
          <DealerMark v-else-if="round.dealer === seat" />
        </td>
        <td v-if="added" class="points">{{ added[seat] ? signed(added[seat]) : '' }}</td>
        <td class="total">
          <ScoreTotal
            :total="sheet.totals[seat] ?? 0"
            :honour="sheet.leaders.includes(seat) ? leaderTitle : undefined"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.score-rows {
  border-top: 1px solid var(--paper-rule);
  font-size: var(--text-sm);
}

thead th {
  color: var(--text-soft);
  font-size: var(--text-xs);
}

thead svg {
  width: 1.2em;
  height: 1.2em;
  margin: auto;
}

tbody tr {
  height: 1.75rem;
}

/* Takes whatever width the figures leave. */
.player {
  width: 100%;
  min-width: calc(4.5 * var(--text-unit));
  max-width: 0;
  padding: 0.125rem var(--space-1) 0.125rem var(--space-3);
  text-align: start;
}

.points {
  position: relative;
  min-width: calc(1.5 * var(--text-unit));
  border-left: 1px solid var(--paper-rule);
  color: var(--paper-pen);
  font-weight: 700;
  text-align: center;
}

.total {
  min-width: calc(3.5 * var(--text-unit));
  padding: 0 var(--space-1);
  border-left: 3px double var(--paper-margin);
  text-align: end;
}

/* The rounds take a second line before a figure is cut. */
.stacked tr {
  --round-width: max(1.4 * var(--text-unit), 99.9% / var(--rounds));
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--round-width), 1fr));
  height: auto;
}

.stacked tr > * {
  min-width: 0;
}

.stacked tbody :is(.player, .total) {
  grid-area: 1 / 1 / 2 / -1;
  align-self: center;
  max-width: none;
  border: 0;
}

.stacked tbody .player {
  padding-right: calc(3.5 * var(--text-unit));
}

.stacked tbody .total {
  justify-self: end;
}

.stacked .points {
  min-height: 1.3em;
  background: var(--fill-sunk);
}

/* Still there for a screen reader, to keep the columns in step. */
.stacked thead :is(.player, .total) {
  position: absolute;
  width: 1px;
  padding: 0;
  overflow: hidden;
  clip-path: inset(50%);
}
</style>
