<script setup lang="ts">
import { computed } from 'vue';
import { wordLanguage } from '@renderer/ui/word-language';
import { useMeaning } from '@renderer/table/coach/use-meaning';

// A word's commonest meaning, or nothing if it has none.
const { word } = defineProps<{ word: string }>();

const answer = useMeaning(() => word);
const meaning = computed(() => (answer.value?.ok ? answer.value.value : null));
const sense = computed(() => meaning.value?.senses[0]);
/** With its accents, or the word that it comes from, where the cards do not show it. */
const headword = computed(() => meaning.value?.spelling ?? sense.value?.base);
</script>

<template>
  <p v-if="sense" class="word-sense" :lang="wordLanguage().tag">
    <strong v-if="headword !== word">{{ headword }}</strong> {{ sense.text }}
  </p>
</template>

<style scoped>
.word-sense {
  display: -webkit-box;
  overflow: hidden;
  font-size: 1.45em;
  line-height: 1.3;
  text-wrap: balance;
  animation: fade-in var(--motion-slow) var(--motion-slow) backwards;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

strong {
  margin-inline-end: 0.3em;
  color: var(--text-accent);
}
</style>
