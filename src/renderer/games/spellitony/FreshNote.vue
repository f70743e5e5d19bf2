<script setup lang="ts">
import { computed } from 'vue';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { FreshCause } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import { useCardFaces } from './use-card-faces';
import WordBonus from './WordBonus.vue';

// A word may leave the table as it arrives, so this is where its player sees what it scored.
const { word } = defineProps<{
  cause: FreshCause;
  /** The word that gave way, who made it, and what their handicap added. */
  word: string;
  maker?: string;
  bonus?: number;
}>();
const { values } = useCardFaces();

const old = computed(() => ({ word: inCapitals(word), points: pointsFor(word, values.value) }));
</script>

<template>
  <p class="fresh-note cluster">
    <b class="title">{{ t('spellitony.board.fresh') }}</b>
    <template v-if="cause !== 'stuck' && maker">
      <span>{{ t('spellitony.board.freshAfterWord', { ...old, maker }) }}</span>
      <WordBonus v-if="bonus" :bonus="bonus" />
    </template>
    <span v-else>{{ t('spellitony.board.freshAfterStuck', { word: old.word }) }}</span>
  </p>
</template>

<style scoped>
.fresh-note {
  gap: 0 0.6em;
  align-items: baseline;
  justify-content: center;
  padding-top: 0.2em;
  text-align: center;
}

.title {
  color: var(--text-accent);
  font-size: 1.2em;
  animation: pop-in var(--motion-medium) var(--ease-spring);
}
</style>
