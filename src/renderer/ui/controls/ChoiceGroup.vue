<script setup lang="ts" generic="Value">
import { Check } from '@lucide/vue';
import { useId } from 'vue';
import type { Choice } from './choice';

const chosen = defineModel<Value>({ required: true });
const { variant = 'segments' } = defineProps<{
  label: string;
  options: readonly Choice<Value>[];
  /** `cards` are large, and the slot fills each. */
  variant?: 'segments' | 'cards';
  hideLabel?: boolean;
  hint?: string;
}>();
const name = useId();
</script>

<template>
  <fieldset class="choice-group">
    <legend :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="options" :class="variant">
      <label
        v-for="(option, index) in options"
        :key="index"
        class="option"
        :class="{ chosen: option.value === chosen }"
      >
        <input
          v-model="chosen"
          type="radio"
          :name="name"
          :value="option.value"
          :aria-label="variant === 'cards' ? option.label : undefined"
        />
        <span class="face">
          <slot :value="option.value"
            ><span class="name abreast">
              <component :is="option.icon" v-if="option.icon" aria-hidden="true" />
              {{ option.label }}
            </span></slot
          >
          <Check v-if="variant === 'cards'" class="tick" aria-hidden="true" />
        </span>
      </label>
    </div>
    <p v-if="hint" class="description">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
.choice-group {
  position: relative;
}

.option {
  position: relative;
  display: grid;
}

.face {
  display: grid;
  min-height: var(--target);
  border: 1px solid transparent;
  border-radius: var(--radius-md);
  line-height: 1.2;
  transition: background-color var(--motion-fast);
  pointer-events: none;
}

.name {
  font-weight: 700;
}

.description {
  margin-top: var(--space-1);
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.segments {
  display: flex;
  flex-wrap: wrap;
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
  box-shadow: inset 0 0 0 1px var(--line-soft);
}

.segments .option {
  flex: 1 1 auto;
}

.segments .face {
  place-content: center;
  padding: var(--space-1) var(--space-3);
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5 * var(--text-unit)), 1fr));
  gap: var(--space-3);
}

.cards .face {
  align-content: start;
  padding: var(--space-3);
  border-color: var(--line);
  background: var(--fill-raised);
}

.tick {
  position: absolute;
  top: calc(-1 * var(--space-2));
  right: calc(-1 * var(--space-1));
  box-sizing: content-box;
  padding: var(--space-1);
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
  visibility: hidden;
}

.chosen .tick {
  visibility: visible;
}

.options .chosen .face {
  border-color: var(--text-accent);
  background: var(--fill-chosen);
  box-shadow: inset 0 0 0 1px var(--text-accent);
}

input:focus-visible + .face {
  outline: 3px solid var(--focus);
  outline-offset: 1px;
}
</style>
