<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { t } from '@shared/i18n';
import IconButton from '@renderer/ui/controls/IconButton.vue';

/** Counted from 0. */
const step = defineModel<number>({ required: true });
const { steps } = defineProps<{ steps: number; name: string; turn: string }>();

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function move(stride: number): void {
  step.value = Math.max(0, Math.min(steps - 1, step.value + stride));
}

useEventListener('keydown', (event) => {
  const stride = STRIDES[event.key];
  const inField = event.target instanceof Element && event.target.closest('input, select');
  if (!stride || inField || event.altKey || event.metaKey) return;
  event.preventDefault();
  move(stride);
});
</script>

<template>
  <div class="turn-stepper">
    <div class="heading">
      <h3>{{ t('review.turnOf', { name }) }}</h3>
      <p class="soft">{{ turn }}</p>
    </div>
    <IconButton
      :icon="ChevronLeft"
      :label="t('review.previous')"
      variant="secondary"
      aria-keyshortcuts="ArrowLeft"
      :aria-disabled="step === 0"
      @click="move(-1)"
    />
    <input
      v-model.number="step"
      type="range"
      min="0"
      :max="steps - 1"
      :aria-label="t('review.turn')"
      :aria-valuetext="t('review.stepSpoken', { turn, name })"
      :style="{ '--done': `${(100 * step) / Math.max(1, steps - 1)}%` }"
    />
    <IconButton
      :icon="ChevronRight"
      :label="t('review.next')"
      variant="primary"
      aria-keyshortcuts="ArrowRight"
      :aria-disabled="step === steps - 1"
      @click="move(1)"
    />
  </div>
</template>

<style scoped>
.turn-stepper {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-3);
}

.heading {
  grid-column: 1 / -1;
}

.heading h3 {
  line-height: 1.4;
  overflow-wrap: anywhere;
}

.heading p {
  flex: none;
  font-size: var(--text-sm);
}

input {
  height: var(--target);
  border-radius: var(--radius-md);
  background: linear-gradient(90deg, var(--text-accent) var(--done), var(--line-soft) 0) center /
    100% 0.375rem no-repeat;
  cursor: pointer;
  appearance: none;
}

/* A browser drops a whole rule for one selector that it does not know, so each has its own. */
input::-webkit-slider-thumb {
  width: 1.5rem;
  height: 1.5rem;
  border: 2px solid var(--text-accent);
  border-radius: var(--radius-round);
  background: var(--accent);
  appearance: none;
}

input::-moz-range-thumb {
  border: 2px solid var(--text-accent);
  background: var(--accent);
}

/* One line only where any name fits, so that a step does not move the buttons. */
@container (min-width: 32em) {
  .heading {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
  }
}
</style>
