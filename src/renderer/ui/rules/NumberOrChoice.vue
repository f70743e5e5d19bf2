<script setup lang="ts" generic="Named extends string">
import { computed, ref } from 'vue';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';

const value = defineModel<number | Named>({ required: true });
const props = defineProps<{
  label: string;
  /** The settings that are not a number, such as "off". */
  named: Choice<Named>[];
  /** The choice that asks for a number, and the label of that number. */
  numbered: string;
  unit: string;
  usual: number;
  min: number;
  max: number;
  step?: number;
}>();

const lastNumber = ref(props.usual);
const options = computed((): Choice<Named | null>[] => [
  ...props.named,
  { value: null, label: props.numbered },
]);
const kind = computed({
  get: () => (typeof value.value === 'number' ? null : value.value),
  set(next) {
    if (typeof value.value === 'number') lastNumber.value = value.value;
    value.value = next ?? lastNumber.value;
  },
});
</script>

<template>
  <div class="number-or-choice cluster">
    <ChoiceGroup v-model="kind" class="kind" :label="label" :options="options" />
    <NumberStepper
      v-if="typeof value === 'number'"
      :model-value="value"
      :label="unit"
      :min="min"
      :max="max"
      :step="step"
      @update:model-value="value = $event"
    />
  </div>
</template>

<style scoped>
.number-or-choice {
  gap: var(--space-2) var(--space-3);
}

.kind {
  flex: 1 1 auto;
}
</style>
