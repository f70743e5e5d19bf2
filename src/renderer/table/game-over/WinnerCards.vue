<script setup lang="ts">
import LetterCard from '@renderer/kit/cards/LetterCard.vue';

defineProps<{ word: string }>();
</script>

<template>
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
</template>

<style scoped>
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
</style>
