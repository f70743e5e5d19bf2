<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { t } from '@shared/i18n';
</script>

<template>
  <div class="eyes-on-me stack" role="alert">
    <Eye aria-hidden="true" />
    <h1 tabindex="-1">{{ t('pupil.eyesOnMe') }}</h1>
    <slot />
  </div>
</template>

<style scoped>
.eyes-on-me {
  place-content: center;
  justify-items: center;
  min-height: 100dvh;
  padding: var(--space-4);
  text-align: center;
  animation: fade-in var(--motion-medium);
}

.eyes-on-me > .lucide {
  width: 30vmin;
  max-width: none;
  height: 30vmin;
  max-height: none;
  color: var(--accent);
  stroke-width: 1.25;
}

h1 {
  font-size: max(var(--text-xl), 10vmin);
}
</style>
