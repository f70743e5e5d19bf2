<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ProjectorView } from '@shared/classroom/views';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';

const props = defineProps<{ view: ProjectorView }>();

const WORDS_SHOWN = 6;

const goodWords = computed(() => props.view.goodWords.slice(0, WORDS_SHOWN));
const tables = computed(() => props.view.progress?.tables ?? 0);
const done = computed(() => props.view.progress?.finished ?? 0);
const percent = computed(() => Math.round(100 * (props.view.progress?.share ?? 0)));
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

    <section class="good-words sunken">
      <h2>{{ t('projector.goodWords') }}</h2>
      <ul v-if="goodWords.length > 0" class="plain-list">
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
      <p v-else class="none soft">{{ t('projector.noWordsYet') }}</p>
    </section>

    <footer>
      <div
        class="track"
        role="progressbar"
        :aria-label="t('projector.progress')"
        :aria-valuenow="percent"
      >
        <div :style="{ width: `${percent}%` }" />
      </div>
      <p v-if="done === tables">{{ t('projector.allFinished') }}</p>
      <p v-else-if="done > 0">{{ t('projector.finished', { done, count: tables }) }}</p>
      <p v-else class="soft">{{ t('projector.progress') }}</p>
    </footer>
  </div>
</template>

<style scoped>
.class-progress {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 8em minmax(0, 1fr);
  gap: 0.8em 1em;
}

.counts {
  display: grid;
  gap: 1em;
  align-content: center;
  text-align: center;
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

.none {
  place-self: center;
}

footer {
  grid-column: span 2;
  text-align: center;
}

.track {
  overflow: hidden;
  margin-bottom: 0.3em;
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  box-shadow: 0 0 0 1px var(--line-soft);
}

.track > div {
  height: 0.9em;
  border-radius: inherit;
  background: var(--accent);
  transition: width var(--motion-slow) var(--ease);
}
</style>
