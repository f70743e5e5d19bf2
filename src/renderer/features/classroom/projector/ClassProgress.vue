<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ProjectorView } from '@shared/classroom/views';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import GoalCards from './GoalCards.vue';
import MetWords from './MetWords.vue';

const props = defineProps<{ view: ProjectorView }>();

const WORDS_SHOWN = 4;

const goodWords = computed(() => props.view.goodWords.slice(0, WORDS_SHOWN));
</script>

<template>
  <div class="class-progress">
    <section class="counts">
      <p>
        <strong>{{ view.words }}</strong> {{ t('projector.words', { count: view.words }) }}
      </p>
      <p v-if="view.listWords > 0">
        <strong>{{ view.listWords }}</strong> {{ t('projector.listWords') }}
      </p>
    </section>

    <section v-if="goodWords.length > 0" class="good-words sunken">
      <h2>{{ t('projector.goodWords') }}</h2>
      <ul class="plain-list">
        <li v-for="{ word, spelling, name } in goodWords" :key="`${word} ${name}`">
          <span
            class="word"
            role="img"
            :aria-label="spelling ?? word"
            :style="{ '--letters': word.length }"
          >
            <LetterCard v-for="(letter, index) in word" :key="index" :letter="letter" />
          </span>
          <p class="truncate">{{ spelling ? `${spelling} · ${name}` : name }}</p>
        </li>
      </ul>
    </section>

    <MetWords :words="view.metWords" :rows="goodWords.length > 0 ? 1 : 3" />
    <GoalCards :share="view.progress?.share ?? 0" :places="20" :label="t('projector.progress')" />
  </div>
</template>

<style scoped>
.class-progress {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / 8em minmax(0, 1fr);
  gap: 0.6em 1em;
}

.met-words,
.goal-cards {
  grid-column: span 2;
}

.counts {
  display: grid;
  gap: 1em;
  align-content: center;
  text-align: center;
}

/* With no good words yet, the counts have the wall's whole width. */
.counts:not(:has(+ .good-words)) {
  grid-auto-flow: column;
  grid-column: span 2;
  justify-content: space-evenly;
  font-size: 1.6em;
}

strong {
  display: block;
  color: var(--text-accent);
  font: 600 3.4em / 1 var(--font-display);
}

.good-words {
  display: grid;
  grid-template-rows: auto 1fr;
  padding: 0.6em 1em;
}

h2 {
  font-size: 1.2em;
}

ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em 1em;
  align-content: space-evenly;
}

li {
  animation: rise-in var(--motion-slow) var(--ease);
}

.word {
  --card-width: calc(var(--wall-em) * min(1.9, 14 / var(--letters)));
  display: flex;
  gap: 0.08em;
  align-items: end;
  height: 2.6em;
}
</style>
