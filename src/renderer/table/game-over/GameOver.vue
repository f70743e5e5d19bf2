<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { useTable } from '@renderer/connection/table';
import { useGameUi } from '@renderer/table/game-ui';
import { bestWordOf, ownWordsOf } from '@shared/games/words-made';
import { useMatch } from '@renderer/table/use-match';
import FallingConfetti from './FallingConfetti.vue';
import FinalStandings from './FinalStandings.vue';
import { headlineOf, occasionOf, praiseFor } from './occasion';
import { useRecord } from './use-record';
import WhatNext from './WhatNext.vue';

const table = useTable();
const ui = useGameUi();
const { match, names } = useMatch();
const record = useRecord();

const occasion = computed(() => (table.view ? occasionOf(table.view) : 'stopped'));
const isWin = computed(() => ['won', 'mixed'].includes(occasion.value));
const leaders = computed(() => match.value?.sheet.leaders ?? []);

/** Somebody who has a device to themselves, and no win, is shown what they did well. */
const consoled = computed(() => {
  const [seat = null, ...more] = table.view?.you.seats ?? [];
  return more.length === 0 && ['lost', 'stopped'].includes(occasion.value) ? seat : null;
});
const own = computed(() => {
  if (!record.value || consoled.value === null) return null;
  const best = bestWordOf(ownWordsOf(record.value, consoled.value));
  return best && { word: best.word, praise: praiseFor(record.value, consoled.value) };
});

const inCards = computed(() => {
  if (occasion.value === 'won') return t('gameOver.cards.won', { count: leaders.value.length });
  if (consoled.value !== null && !record.value) return '';
  if (own.value) return own.value.word;
  return t(occasion.value === 'stopped' ? 'gameOver.cards.stopped' : 'gameOver.cards.played');
});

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
    <FallingConfetti v-if="occasion === 'won'" />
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
        <p v-if="own" class="praise">
          <span aria-hidden="true">{{ t('gameOver.yourBestWord') }}</span> {{ own.praise }}
        </p>
        <h2 ref="heading" tabindex="-1" :class="{ quiet: leaders.length > 2 || !isWin }">
          {{ headlineOf(occasion, leaders, names) }}
        </h2>
        <p v-if="ending" class="soft">{{ ending }}</p>
      </div>
      <FinalStandings
        class="standings"
        :sheet="match.sheet"
        :names="names"
        :record="record"
        :crowned="occasion !== 'stopped'"
      />
      <WhatNext class="next" :record="record" />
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

p {
  font-size: clamp(var(--text-sm), 2.3vmin, var(--text-lg));
}

.praise {
  color: var(--text-accent);
  font-weight: 700;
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
