<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ title?: string }>();
const titleId = useId();
</script>

<template>
  <section class="paper-panel on-paper" :aria-labelledby="title && titleId">
    <header v-if="title" class="cluster">
      <h2 :id="titleId">{{ title }}</h2>
      <slot name="actions" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
:where(.paper-panel) {
  min-width: 0;
  padding: clamp(var(--space-4), 3vw, var(--space-5));
  border-radius: var(--radius-lg);
  background: var(--paper);
  box-shadow: var(--shadow-raised);
}

header {
  align-items: center;
  margin-bottom: var(--space-3);
}

h2 {
  flex: 1 1 auto;
  font-size: var(--text-lg);
}
</style>
