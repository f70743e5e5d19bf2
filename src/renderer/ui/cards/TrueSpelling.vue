<script setup lang="ts">
import { computed } from 'vue';
import { usePreferences } from '@renderer/ui/preferences';
import { wordLanguage } from '@renderer/ui/word-language';
import CardRow from './CardRow.vue';
import { lettersToLearn, trueLetters } from './slip-marks';

// A word to be learnt, with its capitals and accents. What `tried` got wrong is lit.
const { word, spelling } = defineProps<{ word: string; spelling: string; tried?: string | null }>();

const preferences = usePreferences();
const letters = computed(() => trueLetters(word, spelling));
const isWrittenToo = computed(
  () => letters.value === null || (preferences.capitals && /\p{Lu}/u.test(spelling)),
);
</script>

<template>
  <div class="true-spelling stack">
    <CardRow
      class="spelling"
      :letters="letters ?? word"
      :marked="tried ? lettersToLearn(word, tried) : []"
      :face="{ lowercase: true }"
    />
    <b v-if="isWrittenToo" :lang="wordLanguage().tag">{{ spelling }}</b>
  </div>
</template>

<style scoped>
.true-spelling {
  gap: var(--space-1);
}

.spelling {
  justify-content: center;
}
</style>
