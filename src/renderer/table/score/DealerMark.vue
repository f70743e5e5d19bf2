<script setup lang="ts">
import { t } from '@shared/i18n';
</script>

<template>
  <span
    class="dealer-mark"
    role="img"
    :aria-label="t('playing.dealer')"
    :title="t('playing.dealer')"
    >{{ t('scorePad.dealerInitial') }}</span
  >
</template>

<style scoped>
.dealer-mark {
  display: inline-grid;
  place-content: center;
  width: 0.875rem;
  height: 0.875rem;
  border: 1px solid var(--line);
  border-radius: 50%;
  color: var(--text-soft);
  font-size: 0.5625rem;
  font-weight: 700;
  line-height: 1;
  vertical-align: middle;
}
</style>
