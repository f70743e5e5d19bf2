<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { t } from '@shared/messages';
import type { ScoreSheet } from '@shared/score-sheet';
import PlayerName from '@renderer/table/PlayerName.vue';
import { standingsOf } from '@renderer/table/score/sheet-reading';

defineProps<{ sheet: ScoreSheet; names: string[] }>();
</script>

<template>
  <ol class="final-standings plain-list on-paper raised" :aria-label="t('gameOver.finalScores')">
    <li
      v-for="{ seat, total, place } in standingsOf(sheet)"
      :key="seat"
      class="abreast"
      :class="{ won: sheet.leaders.includes(seat) }"
    >
      <span class="place">
        <Crown
          v-if="sheet.leaders.includes(seat)"
          role="img"
          :aria-label="t('scorePad.winner')"
          :aria-hidden="false"
        />
        <template v-else>{{ place }}</template>
      </span>
      <PlayerName class="name" :name="names[seat] ?? ''" :names="names" />
      <span class="total">{{ total }}</span>
      <span class="unit soft">{{ t('gameOver.unit', { count: total }) }}</span>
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
  width: 1.5em;
  color: var(--text-soft);
}

.won .place {
  color: var(--text-accent);
}

.name {
  flex: 1;
}

.total {
  font: 700 1.15em / 1.3 var(--font-text);
}

.unit {
  width: 3em;
  font-size: 0.75em;
  font-weight: 400;
}
</style>
