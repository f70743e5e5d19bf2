<script setup lang="ts">
import { Check } from '@lucide/vue';
import { useId } from 'vue';

const on = defineModel<boolean>({ required: true });
defineProps<{ label: string; hint?: string; disabled?: boolean }>();
const id = useId();
</script>

<template>
  <button
    type="button"
    role="switch"
    class="toggle-switch abreast"
    :aria-checked="on"
    :aria-labelledby="`${id}-label`"
    :aria-describedby="hint && `${id}-hint`"
    :disabled="disabled"
    @click="on = !on"
  >
    <span class="words">
      <span :id="`${id}-label`" class="label">{{ label }}</span>
      <span v-if="hint" :id="`${id}-hint`" class="hint soft smaller">{{ hint }}</span>
    </span>
    <span class="track"
      ><span class="knob"><Check v-if="on" aria-hidden="true" :stroke-width="3" /></span
    ></span>
  </button>
</template>

<style scoped>
.toggle-switch {
  gap: var(--space-4);
  justify-content: space-between;
  width: 100%;
  min-height: var(--target);
  border-radius: var(--radius-sm);
  text-align: start;
}

.toggle-switch:disabled {
  opacity: 0.6;
}

.words {
  display: grid;
  min-width: 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.label {
  font-weight: 700;
}

.track {
  flex: none;
  width: 3rem;
  padding: 0.125rem;
  border: 0.125rem solid var(--line);
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  transition: background-color var(--motion-fast);
}

.knob {
  display: grid;
  place-content: center;
  width: 1.25rem;
  height: 1.25rem;
  border-radius: 50%;
  background: var(--line);
  color: var(--accent);
  font-size: 0.65rem;
  transition: translate var(--motion-fast) var(--ease);
}

[aria-checked='true'] .track {
  border-color: var(--accent-deep);
  background: var(--accent);
}

[aria-checked='true'] .knob {
  background: var(--on-accent);
  translate: 1.25rem 0;
}

/* The switch goes below before a word is broken. */
[data-crowded] .toggle-switch {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
}

[data-crowded] .words {
  flex: 1;
  grid-template-columns: 100%;
  min-width: auto;
  max-width: 100%;
  overflow-wrap: break-word;
}
</style>
