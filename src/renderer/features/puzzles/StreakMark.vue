<script setup lang="ts">
import { Flame } from '@lucide/vue';
import { t } from '@shared/i18n';
import { useDiary } from './diary';

const diary = useDiary();
</script>

<template>
  <span v-if="diary.streak > 0" class="streak-mark abreast">
    <Flame aria-hidden="true" />{{ t('daily.streak', { days: diary.streak }) }}
  </span>
</template>

<style scoped>
.streak-mark {
  gap: var(--space-1);
  color: var(--text-accent);
  font-weight: 700;
}
</style>
