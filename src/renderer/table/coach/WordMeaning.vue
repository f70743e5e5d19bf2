<script setup lang="ts">
import { t } from '@shared/i18n';
import AppPopover from '@renderer/ui/controls/AppPopover.vue';
import { writtenOut } from '@renderer/ui/spellings';
import { wordLanguage } from '@renderer/ui/word-language';
import { useReadersWords } from '@renderer/connection/my-words';
import MeaningText from './MeaningText.vue';

// The slot is for a word that is not simply written out. It takes the font and colour of its sentence.
const { word } = defineProps<{ word: string }>();
const readersWords = useReadersWords();

function noteLookUp(opened: boolean): void {
  if (opened) void readersWords().add([word], 'lookedUp');
}
</script>

<template>
  <span class="word-meaning">
    <AppPopover side="top" @update:open="noteLookUp">
      <template #trigger>
        <button type="button" :title="t('lookUp.whatDoesItMean')">
          <span :lang="wordLanguage().tag"
            ><slot>{{ writtenOut(word) }}</slot></span
          >
        </button>
      </template>
      <div class="entry"><MeaningText :word="word" headed /></div>
    </AppPopover>
  </span>
</template>

<style scoped>
button {
  position: relative;
  max-width: 100%;
  border-radius: var(--radius-sm);
  letter-spacing: inherit;
  text-align: inherit;
  text-decoration: underline dotted;
  text-transform: inherit;
  text-underline-offset: 0.2em;
}

button:hover {
  text-decoration-style: solid;
}

/* A finger gets more room than the word takes up. */
@media (pointer: coarse) {
  button::after {
    content: '';
    position: absolute;
    inset: min(0px, (100% - var(--target)) / 2);
  }
}

.entry {
  width: min(18rem, 100vw - 4rem);
}
</style>
