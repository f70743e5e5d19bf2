<script setup lang="ts">
import type { LetterTable } from '@shared/games/cards';
import { sketchCards } from '@renderer/ui/cards/card-picture';
import CardRow from '@renderer/ui/cards/CardRow.vue';

// The slot is the caption.
defineProps<{ cards: string; hidden?: number; values?: LetterTable }>();
</script>

<template>
  <figure class="rule-picture">
    <CardRow v-bind="sketchCards(cards, values)" :hidden="hidden" />
    <figcaption class="smaller"><slot /></figcaption>
  </figure>
</template>

<style scoped>
.rule-picture {
  --largest-card: 2.25rem;
  display: grid;
  gap: var(--space-1);
}
</style>
