<script setup lang="ts">
import { Bot, Hand, Hourglass, SpellCheck, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilStatus } from '@shared/classroom/views';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';

const ICONS = { away: WifiOff, slow: Hourglass, spelling: SpellCheck, 'stand-in': Bot };

const { pupil } = defineProps<{ pupil: PupilStatus }>();

const troubles = computed((): (keyof typeof ICONS)[] => {
  if (pupil.presence !== 'away') return pupil.stuck ? [pupil.stuck] : [];
  return pupil.stuck === 'stand-in' ? ['away', 'stand-in'] : ['away'];
});
</script>

<!-- Why a pupil may need the teacher. -->
<template>
  <AppBadge v-if="pupil.handRaised" tone="accent" :icon="Hand">
    <span class="visually-hidden">{{ t('pupils.handUp') }}</span>
  </AppBadge>
  <AppBadge v-for="trouble in troubles" :key="trouble" tone="bad" :icon="ICONS[trouble]">
    {{ t(`pupils.${trouble}`) }}
  </AppBadge>
</template>
