<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { isCommand, typedLetters } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { withCard } from './draft';
import type { LineDrafting } from './use-line-drafting';

// Asks which letter a wild card stands for, as it joins the word.
const { drafting } = defineProps<{ drafting: LineDrafting }>();
const { unnamed, laying, line, nameWild } = drafting;

/** The dialog hides the word, so it shows it again, with the wild card in its place. */
const word = computed(() => {
  const wild = unnamed.value;
  return wild ? withCard(laying.value, line.value, wild.card, wild.gap).word : '';
});

useEventListener('keydown', (event) => {
  if (!unnamed.value || isCommand(event) || event.key.length > 1) return;
  const letter = typedLetters(event.key, wordLanguage());
  if (letter.length !== 1) return;
  event.preventDefault();
  nameWild(letter);
});
</script>

<template>
  <AppDialog v-if="unnamed" :title="t('wordspiel.board.whichLetter')" @update:open="unnamed = null">
    <CardRow class="word" :letters="word" :face="{}" />
    <div class="alphabet">
      <button
        v-for="letter in wordLanguage().alphabet"
        :key="letter"
        type="button"
        @click="nameWild(letter)"
      >
        <LetterCard :letter="letter" />
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.word {
  --largest-card: clamp(1.75rem, 7vh, 2.75rem);
  justify-content: center;
}

.alphabet {
  --card-width: 3rem;
  --card-height: 3.25rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, var(--card-width));
  gap: var(--space-2) var(--space-1);
  justify-content: center;
}

button {
  padding: 0;
  border-radius: var(--radius-sm);
  line-height: 0;
}
</style>
