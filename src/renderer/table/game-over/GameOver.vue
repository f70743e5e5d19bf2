<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { range } from '@shared/lists';
import { t } from '@shared/messages';
import LetterCard from '@renderer/kit/cards/LetterCard.vue';
import { useTable } from '@renderer/session/table';
import { useGameUi } from '@renderer/table/game-ui';
import { winnersLine } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';
import FinalStandings from './FinalStandings.vue';
import WhatNext from './WhatNext.vue';

const CONFETTI = range(48).map(() => ({
  left: `${Math.random() * 100}%`,
  '--drift': `${Math.random() * 12 - 6}rem`,
  '--spin': `${Math.random() * 4 - 2}turn`,
  '--lag': Math.random(),
}));

const table = useTable();
const ui = useGameUi();
const { match, names } = useMatch();

const winners = computed(() => match.value?.sheet.leaders ?? []);
const word = computed(() => t('gameOver.inCards', { count: winners.value.length }));
const ending = computed(() => {
  const { view } = table;
  if (match.value?.endedEarly) return t('gameOver.endedEarly');
  return view?.game ? ui.ending(view.game, view.table) : null;
});

const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <section v-if="match" class="game-over" :aria-label="t('gameOver.label')">
    <div v-if="winners.length > 0" class="confetti" aria-hidden="true">
      <span v-for="(piece, index) in CONFETTI" :key="index" :style="piece" />
    </div>
    <div class="result stack">
      <div class="headline">
        <div class="winner-cards" aria-hidden="true">
          <div
            v-for="(letter, index) in word"
            :key="index"
            class="dealt"
            :style="{ '--order': index, '--from-middle': index - (word.length - 1) / 2 }"
          >
            <LetterCard :letter="letter" />
          </div>
        </div>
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

.winner-cards {
  --card-width: clamp(2rem, 7.4vmin, 5rem);
  display: flex;
  justify-content: center;
  padding-bottom: calc(var(--card-width) * 0.25);
}

/* An arch: the further from the middle, the lower and the more tilted. */
.dealt {
  transform: translateY(calc(var(--from-middle) * var(--from-middle) * var(--card-width) * 0.04))
    rotate(calc(var(--from-middle) * 4.5deg));
  animation: pop-in var(--motion-slow) var(--ease-spring)
    calc(var(--order) * var(--motion-fast) / 2) backwards;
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

.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

.confetti span {
  position: absolute;
  top: -1rem;
  width: 0.55rem;
  height: 0.8rem;
  border-radius: 2px;
  background: var(--accent);
  animation: flutter calc(var(--motion-slow) * (4 + var(--lag))) ease-in
    calc(var(--motion-slow) * var(--lag) * 2);
}

.confetti span:nth-child(3n) {
  background: var(--card-face);
}

.confetti span:nth-child(5n) {
  background: var(--card-back-pattern);
}

@keyframes flutter {
  to {
    opacity: 0.2;
    transform: translate(var(--drift), 100vh) rotate3d(1, 0.6, 1, var(--spin));
  }
}
</style>
