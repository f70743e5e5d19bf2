<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import { winnersOf } from '@shared/games/totals';
import { itemAt } from '@shared/lists';
import { t } from '@shared/i18n';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { writtenOut } from '@renderer/ui/spellings';
import { bestWordOf, ownWordsOf } from '@shared/games/words-made';

// One player's part of the printed sheet, which sets `--word-size`.
const { record, seat } = defineProps<{ record: GameRecord; seat: number }>();

const player = computed(() => itemAt(record.players, seat));
const words = computed(() => ownWordsOf(record, seat));
const best = computed(() => bestWordOf(words.value));
const won = computed(() => winnersOf(record).includes(seat));
</script>

<template>
  <section class="printed-player" :aria-label="player.name">
    <div class="head">
      <PlayerToken :player="player" />
      <h2>{{ player.name }}</h2>
      <Crown v-if="won" role="img" :aria-label="t('scorePad.winner')" :aria-hidden="false" />
      <p class="total">{{ t('points', { count: itemAt(record.sheet.totals, seat) }) }}</p>
    </div>
    <ol class="words plain-list" :lang="languageOf(record.rules).tag">
      <li v-for="(made, index) in words" :key="index" :class="{ best: made === best }">
        <template v-if="made === best">
          <span v-for="(letter, at) in writtenOut(made.word)" :key="at" class="card">{{
            letter
          }}</span>
        </template>
        <template v-else>{{ writtenOut(made.word) }}</template>
        <small class="soft">{{ made.worth }}</small>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.printed-player {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 1mm;
  padding: 2mm 4mm;
  border: 0.6mm solid var(--paper-line);
  border-radius: 4mm;
  break-inside: avoid;
}

.head {
  --token-size: 1.25em;
  display: flex;
  gap: 0.35em;
  align-items: center;
  font: 600 clamp(12pt, var(--word-size) * 0.8, 26pt) / 1.2 var(--font-display);
}

h2 {
  min-width: 0;
  font: inherit;
  overflow-wrap: anywhere;
}

.head > svg {
  flex: none;
  width: 1em;
  height: 1em;
  color: var(--accent-deep);
}

.total {
  flex: none;
  margin-inline-start: auto;
}

.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.1em 0.65em;
  place-content: space-evenly center;
  align-items: baseline;
  color: var(--paper-pen);
  font-size: var(--word-size);
  font-weight: 700;
}

li {
  white-space: nowrap;
}

small {
  margin-inline-start: 0.15em;
  font-size: max(0.4em, 6pt);
  font-weight: 400;
}

.card {
  display: inline-block;
  width: 1.1em;
  margin-inline-end: 0.06em;
  border: 0.3mm solid var(--accent-deep);
  border-radius: 0.16em;
  background: var(--paper-highlight);
  color: var(--card-ink);
  line-height: 1.35;
  text-align: center;
  text-transform: uppercase;
}
</style>
