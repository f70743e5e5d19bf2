<script setup lang="ts">
import LetterCard from '@renderer/ui/cards/LetterCard.vue';

defineProps<{
  /** Spelled out in cards, as a picture. */
  word: string;
  title: string;
}>();
</script>

<template>
  <div class="empty-state">
    <div class="cards" aria-hidden="true">
      <LetterCard v-for="(letter, index) in word" :key="index" :letter="letter" />
    </div>
    <h2>{{ title }}</h2>
    <p class="soft"><slot /></p>
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  padding: var(--space-6) var(--space-3);
  text-align: center;
}

.cards {
  --card-width: 2.75rem;
  display: flex;
  gap: var(--space-1);
  margin-bottom: var(--space-4);
}

.cards > :nth-child(odd) {
  rotate: -4deg;
}

.cards > :nth-child(even) {
  rotate: 3deg;
  translate: 0 var(--space-1);
}

p {
  max-width: 26rem;
}
</style>
