<script setup lang="ts">
import { useTemplateRef } from 'vue';

const { text } = defineProps<{ text: string; label: string; rows: number }>();
const box = useTemplateRef('box');

/**
 * By the old command: plain HTTP has no `navigator.clipboard`, and the app grants no permissions.
 * Where that fails too, the text is left selected.
 */
function copy(): boolean {
  box.value?.focus();
  box.value?.setSelectionRange(0, text.length);
  return document.execCommand('copy');
}

defineExpose({ copy });
</script>

<template>
  <textarea ref="box" class="sunken" :value="text" :aria-label="label" :rows="rows" readonly />
</template>

<style scoped>
/* iOS zooms in on a field whose text is any smaller. */
textarea {
  width: 100%;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  color: var(--text);
  font: var(--text-md) / 1.4 var(--font-text);
  resize: none;
}
</style>
