<script setup lang="ts">
import type { LetterTable } from '@shared/games/cards';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';

defineProps<{
  label: string;
  letters: readonly string[];
  figures: LetterTable;
  lowercase?: boolean;
}>();
</script>

<template>
  <ul class="letter-figures plain-list" :aria-label="label">
    <li v-for="letter in letters" :key="letter">
      <LetterCard :letter="letter" :lowercase="lowercase" />
      {{ figures[letter] }}
    </li>
  </ul>
</template>

<style scoped>
.letter-figures {
  --card-width: 1.5rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--card-width), 1fr));
  gap: var(--space-1) 3px;
}

li {
  display: grid;
  justify-items: center;
  font-size: var(--text-sm);
}
</style>
