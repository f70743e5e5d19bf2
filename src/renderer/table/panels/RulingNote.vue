<script setup lang="ts">
import { CircleCheck, Undo2 } from '@lucide/vue';
import { t } from '@shared/i18n';
import type { Ruling } from './dispute';

defineProps<{ ruling: Ruling }>();
</script>

<template>
  <section class="ruling-note on-paper abreast raised" :aria-label="t('ruling.label')">
    <CircleCheck v-if="ruling.stands" class="stands" aria-hidden="true" />
    <Undo2 v-else class="falls" aria-hidden="true" />
    <p>
      <strong>{{ ruling.title }}</strong>
      <span v-if="ruling.detail" class="soft">{{ ruling.detail }}</span>
    </p>
  </section>
</template>

<style scoped>
.ruling-note {
  justify-content: center;
  max-width: 100%;
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-md);
  font-size: clamp(var(--text-sm), 2.2vmin, var(--text-lg));
  animation: fade-in var(--motion-medium);
}

p {
  display: grid;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.soft {
  font-size: 0.875em;
}

.stands {
  color: var(--text-good);
}

.falls {
  color: var(--text-bad);
}
</style>
