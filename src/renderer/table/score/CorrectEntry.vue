<script setup lang="ts">
import { t } from '@shared/i18n';
import { useCorrecting } from './correcting';

// Covers its cell of the pad, if entries can be corrected there.
defineProps<{ row: number; seat: number; names: string[] }>();
const correcting = useCorrecting();
</script>

<template>
  <button
    v-if="correcting?.isAllowed.value"
    type="button"
    :aria-label="t('realCards.correctEntry', { name: names[seat] ?? '', row: row + 1 })"
    @click="correcting.correct(row, seat)"
  />
</template>

<style scoped>
button {
  position: absolute;
  inset: 0;
  width: 100%;
  outline-offset: -3px;
}

button:hover {
  box-shadow: inset 0 0 0 2px var(--paper-pen);
}

@media print {
  button {
    display: none;
  }
}
</style>
