<script setup lang="ts" generic="Value">
import { ChevronDown } from '@lucide/vue';
import type { Choice } from './choice';
import FieldFrame from './FieldFrame.vue';

const chosen = defineModel<Value>({ required: true });
defineProps<{
  label: string;
  hideLabel?: boolean;
  hint?: string;
  options: readonly Choice<Value>[];
}>();
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint">
    <div class="select">
      <select v-model="chosen" v-bind="control">
        <option v-for="(option, index) in options" :key="index" :value="option.value">
          {{ option.label }}
        </option>
      </select>
      <ChevronDown class="arrow" aria-hidden="true" />
    </div>
  </FieldFrame>
</template>

<style scoped>
.select {
  position: relative;
  display: flex;
  align-items: center;
  min-width: 0;
}

.field .select select {
  padding-right: var(--space-6);
  appearance: none;
  text-overflow: ellipsis;
  cursor: pointer;
}

.arrow {
  position: absolute;
  right: var(--space-2);
  color: var(--paper-text-soft);
  pointer-events: none;
}
</style>
