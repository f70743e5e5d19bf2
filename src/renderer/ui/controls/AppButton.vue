<script setup lang="ts">
import type { Component } from 'vue';

const {
  variant = 'secondary',
  size = 'medium',
  type = 'button',
} = defineProps<{
  /** One `primary` to a screen: the thing to press next. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  type?: 'button' | 'submit';
  icon?: Component;
  /** As wide as its container. */
  block?: boolean;
}>();
</script>

<template>
  <button :type="type" class="app-button" :class="[variant, size, { block }]">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.app-button {
  display: inline-flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: var(--space-1) var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius-md);
  color: var(--text);
  font-weight: 700;
  line-height: 1.15;
  transition:
    background-color var(--motion-fast),
    translate var(--motion-fast);
  -webkit-user-select: none;
  user-select: none;
}

.small {
  gap: var(--space-1);
  padding-inline: var(--space-3);
  font-size: var(--text-sm);
}

.large {
  min-height: 3.5rem;
  padding-inline: var(--space-5);
  font-size: var(--text-lg);
}

.block {
  width: 100%;
}

.primary {
  --hover: var(--accent-bright);
  border-color: var(--accent-deep);
  background-color: var(--accent);
  box-shadow:
    inset 0 1px 0 rgb(255 255 255 / 45%),
    0 2px 0 var(--accent-deep);
  color: var(--on-accent);
}

.secondary {
  border-color: var(--line);
  background-color: var(--fill-raised);
}

.danger {
  --hover: var(--card-back);
  background-color: var(--danger);
  box-shadow: 0 2px 0 rgb(0 0 0 / 35%);
  color: var(--on-danger);
}

.app-button[aria-pressed='true'] {
  border-color: var(--text-accent);
  background-color: var(--fill-chosen);
  box-shadow: inset 0 0 0 1px var(--text-accent);
}

@media (hover: hover) {
  .app-button:hover {
    background-color: var(--hover, var(--fill-hover));
  }
}

.app-button:active {
  translate: 0 1px;
}

.app-button:is(:disabled, [aria-disabled='true']) {
  border-color: var(--line-soft);
  background-color: var(--fill-sunk);
  box-shadow: none;
  color: var(--text-soft);
  opacity: 0.7;
  translate: none;
}

.quiet:is(:disabled, [aria-disabled='true']) {
  border-color: transparent;
  background-color: transparent;
  opacity: 0.5;
}
</style>
