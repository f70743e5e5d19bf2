<script setup lang="ts">
import { useTemplateRef } from 'vue';
import FieldFrame from './FieldFrame.vue';

// Attributes such as `maxlength` and `placeholder` go to the input.
defineOptions({ inheritAttrs: false });
const text = defineModel<string>({ required: true });
defineProps<{
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
  multiline?: boolean;
}>();

const input = useTemplateRef<HTMLElement>('input');
defineExpose({ focus: () => input.value?.focus() });
</script>

<template>
  <FieldFrame
    v-slot="{ control }"
    :label="label"
    :hide-label="hideLabel"
    :hint="hint"
    :error="error"
  >
    <textarea
      v-if="multiline"
      ref="input"
      v-model="text"
      rows="5"
      v-bind="{ ...$attrs, ...control }"
    />
    <input
      v-else
      ref="input"
      v-model="text"
      autocomplete="off"
      v-bind="{ ...$attrs, ...control }"
    />
  </FieldFrame>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
