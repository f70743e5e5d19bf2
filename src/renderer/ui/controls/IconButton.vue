<script setup lang="ts">
import type { Component } from 'vue';
import AppButton from './AppButton.vue';

const { variant = 'quiet' } = defineProps<{
  icon: Component;
  /** Spoken by screen readers, and shown on hover. */
  label: string;
  variant?: 'primary' | 'secondary' | 'quiet';
}>();
</script>

<template>
  <AppButton
    class="icon-button"
    :variant="variant"
    :icon="icon"
    :aria-label="label"
    :title="label"
  />
</template>

<style scoped>
button.icon-button {
  flex: none;
  padding: 0;
}
</style>
