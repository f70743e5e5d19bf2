<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import { hasLastChoice } from '@shared/games/wordspiel/info';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { useTable } from '@renderer/connection/table';
import WordComposer from './WordComposer.vue';

const SpellingComposer = defineAsyncComponent(() => import('./SpellingComposer.vue'));

// Made afresh for each seat and each round. A spelling word comes first, unless the player leaves it.
const { game, seat } = defineProps<{ game: WordSpielView; seat: number }>();
const table = useTable();

const hasLeftWord = ref(false);
const held = computed(() => {
  const spelling = table.view?.you.spelling;
  return spelling?.stage === 'held' && !hasLastChoice(game, seat) ? spelling : null;
});
</script>

<template>
  <SpellingComposer
    v-if="held && !hasLeftWord"
    :game="game"
    :seat="seat"
    :spelling="held"
    @leave="hasLeftWord = true"
  />
  <WordComposer
    v-else
    :game="game"
    :seat="seat"
    :holds-word="held !== null"
    @spell="hasLeftWord = false"
  />
</template>
