<script setup lang="ts">
import { t } from '@shared/i18n';

defineProps<{ bonus: number }>();
</script>

<template>
  <b class="word-bonus">{{ t('spellitony.board.bonus', { bonus }) }}</b>
</template>

<style scoped>
.word-bonus {
  flex: none;
  padding-inline: 0.6em;
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
  white-space: nowrap;
  animation: pop-in var(--motion-medium) var(--ease-spring);
}
</style>
