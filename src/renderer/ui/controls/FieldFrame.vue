<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { computed, useId } from 'vue';

const props = defineProps<{
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
}>();

const id = useId();
const noteId = useId();

/** What ties a control to its label, hint and error. */
const control = computed(() => ({
  id,
  class: 'field-control',
  'aria-describedby': props.error || props.hint ? noteId : undefined,
  'aria-invalid': props.error ? true : undefined,
}));
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <slot :control="control" />
    <p v-if="error" :id="noteId" class="note error" role="alert">
      <CircleAlert aria-hidden="true" />{{ error }}
    </p>
    <p v-else-if="hint" :id="noteId" class="note soft">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: grid;
  gap: var(--space-1);
  align-content: start;
  min-width: 0;
}

label {
  font-size: var(--text-sm);
  font-weight: 700;
}

.field :deep(.field-control) {
  width: 100%;
  min-width: 0;
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--paper-line);
  border-radius: var(--radius-md);
  outline-offset: 0;
  background: var(--paper-raised);
  color: var(--paper-text);
}

.field :deep(.field-control::placeholder) {
  color: var(--paper-text-soft);
  opacity: 1;
}

.field :deep([aria-invalid]) {
  border: 2px solid var(--text-bad);
}

.note {
  display: flex;
  gap: var(--space-1);
  font-size: var(--text-sm);
}

.error {
  color: var(--text-bad);
}
</style>
