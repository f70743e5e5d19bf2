<script setup lang="ts">
import LetterCard from './LetterCard.vue';

defineProps<{ word: string }>();
</script>

<!-- A word dealt in a gentle fan, as wide as its container. -->
<template>
  <span class="card-word" role="img" :aria-label="word" :style="{ '--letters': word.length }">
    <span v-for="(letter, index) in word" :key="index" :style="{ '--index': index }">
      <LetterCard :letter="letter.toLowerCase()" />
    </span>
  </span>
</template>

<style scoped>
.card-word {
  display: flex;
  justify-content: center;
  width: 100%;
  container-type: inline-size;
}

.card-word > span {
  --card-width: calc(98cqw / var(--letters));
  /* From -1 at the left end to 1 at the right. */
  --along: calc(2 * var(--index) / (var(--letters) - 1) - 1);
  display: flex;
  margin: 0 -0.15cqw 3cqw;
  transform: translateY(calc(var(--along) * var(--along) * 3cqw)) rotate(calc(var(--along) * 8deg));
  animation: rise-in var(--motion-slow) var(--ease) backwards;
  animation-delay: calc(var(--index) * var(--motion-fast) / 4);
}
</style>
