<script setup lang="ts">
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import FittedCards from '@renderer/table/hand/FittedCards.vue';
import { useCardFaces } from '@renderer/games/spellitony/use-card-faces';

// A word's cards, with this table's values, as large as their box has room for.
defineProps<{ word: string }>();
const { face } = useCardFaces();
</script>

<template>
  <FittedCards :count="word.length">
    <span v-for="(letter, at) in word" :key="at + letter" class="card" aria-hidden="true">
      <LetterCard v-bind="face(letter)" />
    </span>
  </FittedCards>
</template>

<style scoped>
.card {
  margin: var(--card-gap);
  animation: pop-in var(--motion-fast) var(--ease);
}
</style>
