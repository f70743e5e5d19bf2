<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { itemAt } from '@shared/lists';
import { say, t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useCurrentTable } from '@renderer/connection/table';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import { useGameUi } from '@renderer/table/game-ui';
import PlayerName from '@renderer/table/PlayerName.vue';
import { standingsOf } from '@renderer/table/score/sheet-reading';
import { bestWordOf, ownWordsOf } from '@shared/games/words-made';

const { sheet, record, crowned } = defineProps<{
  sheet: ScoreSheet;
  names: string[];
  /** Null while it is on its way. */
  record: GameRecord | null;
  /** The game was played out, so its leaders are winners. */
  crowned: boolean;
}>();
const ui = useGameUi();
const { table, you } = useCurrentTable();

const standings = computed(() =>
  standingsOf(sheet).map((standing) => {
    const best = record && bestWordOf(ownWordsOf(record, standing.seat));
    return {
      ...standing,
      player: itemAt(table.value.seats, standing.seat),
      without: sheet.handicaps?.points[standing.seat]
        ? (you.value.sheetHandicaps?.totalsWithout[standing.seat] ?? undefined)
        : undefined,
      won: crowned && sheet.leaders.includes(standing.seat),
      best: best && { word: best.word, worth: say(ui.terms(record.rules).worth(best.worth)) },
    };
  }),
);
</script>

<template>
  <ol class="final-standings plain-list on-paper raised" :aria-label="t('gameOver.finalScores')">
    <li
      v-for="{ seat, total, place, player, without, won, best } in standings"
      :key="seat"
      class="abreast"
      :class="{ won }"
    >
      <span v-if="crowned" class="place">
        <Crown v-if="won" role="img" :aria-label="t('scorePad.winner')" :aria-hidden="false" />
        <template v-else>{{ place }}</template>
      </span>
      <PlayerToken :player="player" />
      <div class="player">
        <PlayerName :name="names[seat] ?? ''" :names="names" />
        <p v-if="best" class="detail soft">
          {{ t('gameOver.bestWord') }}
          <WordMeaning class="word" :word="best.word" />
          <span class="worth">{{ t('gameOver.worth', { worth: best.worth }) }}</span>
        </p>
      </div>
      <div class="score">
        <span class="total">{{ total }}</span>
        <span class="unit soft">{{ t('gameOver.unit', { count: total }) }}</span>
        <p v-if="without !== undefined" class="detail soft">
          {{ t('gameOver.without', { total: without }) }}
        </p>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.final-standings {
  overflow: hidden;
  border-radius: var(--radius-md);
  font-size: clamp(var(--text-sm), 2.4vh, var(--text-xl));
  animation: rise-in var(--motion-slow) var(--ease);
}

li {
  gap: 0.5em;
  padding: 0.2em 0.75em;
}

li + li {
  border-top: 1px solid var(--paper-rule);
}

.won {
  background: var(--paper-highlight);
  font-weight: 700;
}

.place {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.2em;
  color: var(--text-soft);
}

.won .place {
  color: var(--text-accent);
}

.player {
  flex: 1;
  min-width: 0;
  line-height: 1.25;
}

.detail {
  font-size: max(0.75em, var(--text-xs));
  font-weight: 400;
}

.word {
  color: var(--paper-pen);
  font-size: 1.15em;
  font-weight: 700;
  text-transform: uppercase;
  overflow-wrap: anywhere;
}

.worth {
  display: inline-block;
  margin-inline-start: 0.3em;
}

.score {
  max-width: 35%;
  line-height: 1.1;
  text-align: end;
}

.total {
  font: 700 1.15em / 1.3 var(--font-text);
}

.unit {
  display: inline-block;
  min-width: 3.3em;
  margin-inline-start: 0.4em;
  text-align: start;
  font-size: 0.75em;
  font-weight: 400;
}

/* With large text on a phone, names need the width, and details take a line of their own. */
[data-crowded] .unit {
  display: none;
}

[data-crowded] li {
  flex-wrap: wrap;
  row-gap: 0;
}

[data-crowded] .player,
[data-crowded] .score {
  display: contents;
}

[data-crowded] .player-name {
  flex: 1 1 0;
}

[data-crowded] .detail {
  flex-basis: 100%;
  order: 1;
}
</style>
