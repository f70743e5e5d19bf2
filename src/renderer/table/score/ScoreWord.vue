<script setup lang="ts">
import type { Entry } from './sheet-reading';

defineProps<{ entry: Entry }>();
</script>

<template>
  <span v-if="entry.word" class="score-word">
    {{ entry.word }}<span v-if="entry.voted" role="img" aria-label="voted in">*</span>
  </span>
  <span v-else class="soft">no word</span>
</template>

<style scoped>
.score-word {
  color: var(--paper-pen);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
