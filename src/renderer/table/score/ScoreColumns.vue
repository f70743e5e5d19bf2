<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { computed } from 'vue';
import type { Look } from '@shared/library/looks';
import { say, t } from '@shared/i18n';
import { type ScoreSheet, scoresWords } from '@shared/games/score-sheet';
import { correctionFor } from '@shared/games/totals';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import CorrectEntry from './CorrectEntry.vue';
import DealerMark from './DealerMark.vue';
import ScoreTotal from './ScoreTotal.vue';
import ScoreWord from './ScoreWord.vue';
import { entriesOf, gainOf, signed } from './sheet-reading';

/** A sheet that grows by a line a turn is ruled ready for the first few. */
const FEWEST_LINES = 4;

const props = defineProps<{
  sheet: ScoreSheet;
  names: string[];
  looks: (Look | undefined)[];
  leaderTitle: string;
}>();

const entries = computed(() => entriesOf(props.sheet));
const hasWords = computed(() => scoresWords(props.sheet));
const blankLines = computed(() =>
  hasWords.value || props.sheet.rows.length === 0
    ? Math.max(0, FEWEST_LINES - props.sheet.rows.length)
    : 0,
);
const corrections = computed(() => props.names.map((_, seat) => correctionFor(props.sheet, seat)));
</script>

<template>
  <table class="score-columns" :aria-label="t('scorePad.scores')">
    <thead>
      <tr>
        <td class="margin" />
        <th v-for="(name, seat) in names" :key="name" scope="col" :title="name">
          <PlayerToken v-if="looks[seat]" :player="{ name, look: looks[seat] }" />
          <span class="name">{{ name }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in sheet.rows" :key="index">
        <th scope="row" class="margin" :aria-label="say(row.heading)">{{ index + 1 }}</th>
        <td v-for="(entry, seat) in entries[index]" :key="seat">
          <DealerMark v-if="row.dealer === seat" class="dealer" />
          <div v-if="entry && hasWords" class="turn">
            <ScoreWord :entry="entry" />
            <span v-if="entry.word || entry.points" class="figures">
              {{ gainOf(entry) }} <span class="visually-hidden">{{ t('scorePad.making') }}</span>
              <b>{{ entry.running }}</b>
            </span>
          </div>
          <span v-else-if="entry" class="points">{{ entry.points }}</span>
          <CorrectEntry v-if="entry" :row="index" :seat="seat" :names="names" />
        </td>
      </tr>
      <tr v-for="blank in blankLines" :key="`blank ${blank}`" aria-hidden="true">
        <td class="margin" />
        <td v-for="name in names" :key="name" />
      </tr>
      <tr v-if="sheet.corrections.length > 0">
        <th scope="row" class="margin" :aria-label="t('scorePad.corrections')">±</th>
        <td v-for="(points, seat) in corrections" :key="seat" class="correction">
          {{ points === null ? '' : signed(points) }}
        </td>
      </tr>
      <tr v-if="sheet.handicaps?.points.some(Boolean)">
        <th
          scope="row"
          class="margin"
          :aria-label="t('handicap.pointsRow')"
          :title="t('handicap.pointsRow')"
        >
          <Scale aria-hidden="true" />
        </th>
        <td v-for="(points, seat) in sheet.handicaps.points" :key="seat" class="points">
          {{ points === 0 ? '' : signed(points) }}
        </td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="margin">{{ t('scorePad.total') }}</th>
        <td v-for="(total, seat) in sheet.totals" :key="seat">
          <ScoreTotal
            :total="total"
            :honour="sheet.leaders.includes(seat) ? leaderTitle : undefined"
          />
        </td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.score-columns {
  table-layout: fixed;
}

th,
td {
  position: relative;
  height: 1.875rem;
  padding: 0.125rem var(--space-1);
  border-left: 1px solid var(--paper-rule);
  text-align: center;
}

.margin {
  width: calc(3.25 * var(--text-unit));
  border-right: 3px double var(--paper-margin);
  border-left: 0;
  color: var(--text-soft);
  font-size: var(--text-xs);
}

.margin + * {
  border-left: 0;
}

/* The names and the totals stay in sight while the rows between them scroll. */
thead,
tfoot {
  position: sticky;
  z-index: 1;
  background: var(--paper);
}

thead {
  top: 0;
  box-shadow: 0 1px 0 var(--line);
}

tfoot {
  bottom: 0;
  box-shadow: 0 -1px 0 var(--line);
}

tfoot td {
  height: 2.375rem;
}

.name {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.dealer {
  position: absolute;
  top: 0.1875rem;
  left: 0.1875rem;
}

.points {
  color: var(--paper-pen);
  font-weight: 700;
}

.turn {
  display: grid;
  gap: 0.125rem;
  padding-block: 0.125rem;
  font-size: var(--text-sm);
}

.figures {
  color: var(--text-soft);
  font-size: var(--text-xs);
}

.figures b {
  margin-left: 0.2em;
  padding: 0 0.4em;
  border-radius: var(--radius-sm);
  background: var(--fill-sunk);
  color: var(--text);
}

.correction {
  color: var(--text-bad);
  font-weight: 700;
}

@media print {
  thead,
  tfoot {
    position: static;
    background: none;
  }

  /* The totals come once, and not at the foot of every page. */
  tfoot {
    display: table-row-group;
  }

  tr {
    break-inside: avoid;
  }

  .name {
    display: block;
  }
}
</style>
