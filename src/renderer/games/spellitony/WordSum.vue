<script setup lang="ts">
import { pointsFor } from '@shared/games/spellitony/rework';
import { computed } from 'vue';
import { useCardFaces } from './use-card-faces';

/** Beyond this many letters the sum is set closer, to stay on one line. */
const LONG_WORD = 11;

const { word } = defineProps<{ word: string }>();
const { values } = useCardFaces();

const terms = computed(() =>
  [...word].map((letter) => pointsFor(letter, values.value)).join(' + '),
);
const total = computed(() => pointsFor(word, values.value));
</script>

<template>
  <span class="word-sum">
    <span class="terms truncate" :class="{ long: word.length > LONG_WORD }">{{ terms }}</span>
    = <b :key="total" class="total">{{ total }}</b>
  </span>
</template>

<style scoped>
.word-sum {
  display: inline-flex;
  gap: 0.3em;
  align-items: baseline;
  min-width: 0;
  max-width: 100%;
  color: var(--text-soft);
  line-height: 1.15;
}

.long {
  font-size: 0.85em;
  word-spacing: -0.2em;
}

.total {
  color: var(--text-accent);
  font: 700 1.35em / 1 var(--font-text);
  animation: pop-in var(--motion-medium) var(--ease-spring);
}

/* In large text the sum gives only its answer. Each card still shows its points. */
[data-crowded] .terms {
  display: none;
}
</style>
