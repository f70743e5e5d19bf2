<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { t } from '@shared/i18n';
import FieldFrame from './FieldFrame.vue';
import IconButton from './IconButton.vue';

const count = defineModel<number>({ required: true });
const {
  min,
  max,
  step = 1,
} = defineProps<{
  label: string;
  min: number;
  max: number;
  step?: number;
  hint?: string;
}>();

function settle(wanted: number): number {
  const settled = Number.isNaN(wanted)
    ? count.value
    : Math.min(max, Math.max(min, Math.round(wanted)));
  count.value = settled;
  return settled;
}

function readTyped(event: Event): void {
  const input = event.target as HTMLInputElement;
  input.valueAsNumber = settle(input.valueAsNumber);
}
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hint="hint">
    <div class="stepper">
      <!-- Out of the tab order: the arrow keys do the same in the field. -->
      <IconButton
        :icon="Minus"
        :label="t('kit.less')"
        variant="secondary"
        tabindex="-1"
        :disabled="count <= min"
        @click="settle(count - step)"
      />
      <input
        type="number"
        :value="count"
        :min="min"
        :max="max"
        v-bind="control"
        @change="readTyped"
      />
      <IconButton
        :icon="Plus"
        :label="t('kit.more')"
        variant="secondary"
        tabindex="-1"
        :disabled="count >= max"
        @click="settle(count + step)"
      />
    </div>
  </FieldFrame>
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template-columns: auto 4.5rem auto;
  gap: var(--space-1);
  justify-content: start;
}

input {
  font-weight: 700;
  text-align: center;
}
</style>
