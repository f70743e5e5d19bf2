<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import AwardList from './AwardList.vue';
import FallingConfetti from './FallingConfetti.vue';
import { headlineOf, type Occasion, type Result } from './occasion';

// The end of any game, which needs no table. The slot is for what to do next.
const { result, occasion } = defineProps<{
  result: Result;
  occasion: Occasion;
  /** Why the game ended. */
  ending?: string | null;
  /** For a shared screen. */
  large?: boolean;
}>();

const leaders = computed(() => result.sheet.leaders);
const names = computed(() => result.players.map(({ name }) => name));
const isWin = computed(() => ['won', 'mixed'].includes(occasion));

const inCards = computed(() => {
  if (occasion === 'won') return t('gameOver.cards.won', { count: leaders.value.length });
  return t(occasion === 'stopped' ? 'gameOver.cards.stopped' : 'gameOver.cards.played');
});

const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <section class="finale" :class="{ large }" :aria-label="t('gameOver.label')">
    <FallingConfetti v-if="large ? isWin : occasion === 'won'" />
    <div class="result stack">
      <div class="headline">
        <div :key="inCards" class="arch" :style="{ '--cards': inCards.length }" aria-hidden="true">
          <div
            v-for="(letter, index) in inCards"
            :key="index"
            class="dealt"
            :style="{ '--order': index, '--from-middle': index - (inCards.length - 1) / 2 }"
          >
            <LetterCard v-if="letter !== ' '" :letter="letter" />
          </div>
        </div>
        <h2 ref="heading" tabindex="-1" :class="{ quiet: leaders.length > 2 || !isWin }">
          {{ headlineOf(occasion, leaders, names) }}
        </h2>
        <p v-if="ending && !large" class="ending soft">{{ ending }}</p>
      </div>
      <AwardList :result="result" :large="large" />
      <slot />
    </div>
  </section>
</template>

<style scoped>
.finale {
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
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(var(--space-1), 1.2vh, var(--space-4));
  text-align: center;
  overflow-wrap: anywhere;
}

.arch {
  --full-width: clamp(2rem, 7.4vmin, 5rem);
  /* A long word has smaller cards and a flatter curve, and so takes no more room. */
  --card-width: min(var(--full-width), min(80vw, 80vh) / max(var(--cards), 1));
  --bend: calc(6 / max(var(--cards), 6));
  display: flex;
  justify-content: center;
  height: calc(var(--full-width) * 1.6);
}

/* The further from the middle, the lower and the more tilted. */
.dealt {
  --lean: calc(var(--from-middle) * var(--bend));
  min-width: calc(var(--card-width) / 3);
  transform: translateY(calc(var(--lean) * var(--lean) * var(--card-width) * 0.04))
    rotate(calc(var(--lean) * 4.5deg));
  animation: pop-in var(--motion-slow) var(--ease-spring)
    calc(var(--order) * var(--motion-fast) / 2) backwards;
}

h2 {
  margin-top: var(--space-1);
  font-size: clamp(var(--text-lg), 6vmin, var(--text-3xl));
}

h2.quiet {
  font-size: clamp(var(--text-md), 3.6vmin, var(--text-2xl));
}

.ending {
  font-size: clamp(var(--text-sm), 2.3vmin, var(--text-lg));
}

/* Sized in ems, which the shared screen sets. */
.large {
  overflow: hidden;
}

.large .result {
  gap: 1em;
  width: 100%;
  padding: 0 0.3em 0.5em;
}

.large .headline {
  gap: 0.3em;
}

.large .arch {
  /* In the screen's units: a card has a font size of its own. */
  --full-width: min(9cqh, 5cqw);
}

.large h2 {
  font-size: 3em;
}

.large h2.quiet {
  font-size: 2.2em;
}

/* A phone on its side has no height to spare. */
@media (max-height: 30rem) and (min-width: 30rem) {
  .finale:not(.large) .result {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    width: min(100%, 46rem);
    /* The table's own buttons are in the top corner. */
    padding-block: var(--target) var(--space-1);
  }

  .result > :slotted(*) {
    grid-column: span 2;
  }
}
</style>
