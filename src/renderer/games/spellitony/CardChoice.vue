<script setup lang="ts" generic="Value">
const chosen = defineModel<Value>({ required: true });
defineProps<{ name: string; value: Value; label: string; disabled?: boolean }>();
</script>

<template>
  <label class="card-choice">
    <input
      v-model="chosen"
      type="radio"
      :name="name"
      :value="value"
      :aria-label="label"
      :disabled="disabled"
    />
    <span class="face abreast" aria-hidden="true"><slot /></span>
  </label>
</template>

<style scoped>
.card-choice {
  position: relative;
  display: block;
}

input {
  z-index: 1;
}

.face {
  height: 100%;
  padding: var(--choice-padding, 0.1875rem);
  border-radius: var(--radius-md);
  line-height: 1.15;
}

input:checked + .face {
  background: var(--fill-chosen);
  box-shadow: inset 0 0 0 2px var(--text-accent);
}

input:focus-visible + .face {
  outline: 3px solid var(--focus);
}

input:disabled {
  cursor: not-allowed;
}

input:disabled + .face {
  opacity: 0.5;
}
</style>
