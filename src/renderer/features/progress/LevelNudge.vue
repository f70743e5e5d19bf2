<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Nudge } from '@shared/library/progress';
import AppButton from '@renderer/ui/controls/AppButton.vue';

const { nudge } = defineProps<{ nudge: Nudge }>();
defineEmits<{ take: [] }>();

const text = computed(() => {
  const [from, to] = [t(`level.${nudge.from}`), t(`level.${nudge.to}`)];
  return nudge.way === 'up'
    ? t('progress.nudge.up', { from, games: nudge.games })
    : t('progress.nudge.down', { from, to });
});
</script>

<template>
  <div class="level-nudge cluster sunken">
    <p role="status">{{ text }}</p>
    <AppButton :icon="Play" @click="$emit('take')">
      {{ t('progress.try', { level: t(`level.${nudge.to}`) }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.level-nudge {
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding: var(--space-3);
}

p {
  flex: 1 1 12rem;
}
</style>
