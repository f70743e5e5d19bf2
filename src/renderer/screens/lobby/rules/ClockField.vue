<script setup lang="ts" generic="Named extends string">
import type { Choice } from '@renderer/kit/controls/choice';
import NumberOrChoice from '@renderer/kit/rules/NumberOrChoice.vue';

const DAY_SECONDS = 86_400;

const clock = defineModel<number | Named>({ required: true });
defineProps<{ named: Choice<Named>[] }>();
</script>

<template>
  <NumberOrChoice
    v-model="clock"
    label="Turn clock"
    :named="named"
    numbered="Timed"
    unit="Seconds a turn"
    :usual="60"
    :min="1"
    :max="DAY_SECONDS"
    :step="5"
  />
</template>
