<script setup lang="ts">
import { t } from '@shared/i18n';
import type { Clue } from '@shared/languages/spelling';

defineProps<{ clue: Clue }>();
</script>

<template>
  <p class="clue-sentence">
    <template v-for="(piece, index) in clue.around" :key="index">
      <span v-if="index > 0" class="blank" role="img" :aria-label="t('spelling.blank')" />{{
        piece
      }}
    </template>
  </p>
</template>

<style scoped>
.clue-sentence {
  line-height: 1.3;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.blank {
  display: inline-block;
  width: 3.5em;
  border-bottom: 0.1em solid var(--text-accent);
}
</style>
