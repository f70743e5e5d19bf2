<script setup lang="ts">
import { t } from '@shared/i18n';
import WrittenWord from '@renderer/ui/WrittenWord.vue';
import type { Entry } from './sheet-reading';

defineProps<{ entry: Entry }>();
</script>

<template>
  <span v-if="entry.word" class="score-word">
    <WrittenWord :word="entry.word" /><span
      v-if="entry.voted"
      role="img"
      :aria-label="t('scorePad.votedMark')"
      >*</span
    >
  </span>
  <span v-else class="soft">{{ t(entry.points ? 'scorePad.byHand' : 'scorePad.noWord') }}</span>
</template>

<style scoped>
.score-word {
  color: var(--paper-pen);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
