<script setup lang="ts">
import { computed } from 'vue';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { foldWord } from '@shared/text';
import { nameOfLanguage } from '@renderer/ui/language-names';

const { language } = defineProps<{ language: Language }>();

/** The letters that keep their accent on a card, each with the plain letter under it. */
const ownCards = computed(() =>
  language.alphabet
    .filter((letter) => foldWord(letter) !== letter)
    .map((letter) => ({
      letter: language.capitals(letter),
      plain: language.capitals(foldWord(letter)),
    })),
);
</script>

<template>
  <p>
    {{ t('wordsIn.accents', { language: nameOfLanguage(language.tag) }) }}
    {{ ownCards.map((card) => t('wordsIn.ownCard', card)).join(' ') }}
  </p>
</template>
