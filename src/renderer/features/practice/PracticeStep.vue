<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';

const { onBack } = defineProps<{ title: string; onBack?: () => void }>();
const heading = useTemplateRef<HTMLElement>('heading');
onMounted(() => heading.value?.focus());
</script>

<!-- One sheet of paper on the felt, before or after the words. -->
<template>
  <div class="practice-step">
    <AppButton v-if="onBack" class="back" variant="quiet" :icon="ArrowLeft" @click="onBack">
      {{ t('library.back') }}
    </AppButton>
    <PaperPanel class="sheet stack">
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <slot />
    </PaperPanel>
  </div>
</template>

<style scoped>
.practice-step {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  min-height: 100dvh;
  padding: var(--space-2) var(--space-3) var(--space-4);
}

.back {
  justify-self: start;
}

.sheet {
  grid-row: 2;
  gap: var(--space-4);
  place-self: center;
  width: min(100%, 34rem);
  animation: rise-in var(--motion-medium) var(--ease);
}

h1 {
  font-size: clamp(var(--text-xl), 6vmin, var(--text-2xl));
  outline: none;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
