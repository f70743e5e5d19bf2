<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { gameUi } from '@renderer/games';
import { useTable } from '@renderer/session/table';
import { winnersLine } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';
import FinalStandings from './FinalStandings.vue';
import PaperConfetti from './PaperConfetti.vue';
import WhatNext from './WhatNext.vue';
import WinnerCards from './WinnerCards.vue';

const table = useTable();
const { match, names } = useMatch();

const winners = computed(() => match.value?.sheet.leaders ?? []);
const ending = computed(() => {
  const { view } = table;
  if (match.value?.endedEarly) return 'The host ended the game early.';
  return view?.game ? gameUi(view.game.game).ending(view.game, view.table) : null;
});

const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <section v-if="match" class="game-over" aria-label="Game over">
    <PaperConfetti v-if="winners.length > 0" />
    <div class="result">
      <div class="headline">
        <WinnerCards
          :word="winners.length === 0 ? 'over' : winners.length === 1 ? 'winner' : 'winners'"
        />
        <h2 ref="heading" tabindex="-1" :class="{ long: winners.length > 2 }">
          {{ winnersLine(winners, names) }}
        </h2>
        <p v-if="ending" class="soft">{{ ending }}</p>
      </div>
      <FinalStandings class="standings" :sheet="match.sheet" :names="names" />
      <WhatNext class="next" />
    </div>
  </section>
</template>

<style scoped>
.game-over {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  height: 100%;
  overflow: hidden auto;
}

.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(var(--space-3), 2.6vh, var(--space-6));
  width: min(100%, max(30rem, 62vmin));
  margin: auto;
  padding: var(--space-3);
}

.headline {
  display: grid;
  gap: clamp(var(--space-1), 1.2vh, var(--space-4));
  text-align: center;
  overflow-wrap: anywhere;
}

h2 {
  margin-top: var(--space-1);
  font-size: clamp(var(--text-lg), 6vmin, var(--text-3xl));
}

h2.long {
  font-size: clamp(var(--text-md), 3.6vmin, var(--text-2xl));
}

p {
  font-size: clamp(var(--text-sm), 2.3vmin, var(--text-lg));
}

/* A phone on its side has no height to spare. */
@media (max-height: 30rem) and (min-width: 30rem) {
  .result {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    width: min(100%, 46rem);
    /* The table's own buttons are in the top corner. */
    padding-block: var(--target) var(--space-1);
  }

  .next {
    grid-column: span 2;
  }
}
</style>
