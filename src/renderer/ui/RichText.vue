<script setup lang="ts">
import { type Message, partsOf } from '@shared/i18n';

/** A sentence with tags in it. A tag is drawn by the slot of its name, or else as that element. */
defineProps<{ message: Message }>();
</script>

<template>
  <template v-for="({ text, tag }, index) in partsOf(message)" :key="index">
    <slot v-if="tag" :name="tag" :text="text">
      <component :is="tag">{{ text }}</component>
    </slot>
    <template v-else>{{ text }}</template>
  </template>
</template>
