<script setup lang="ts">
import { Info } from '@lucide/vue';
import { useNotices } from './notices';

const notices = useNotices();
</script>

<template>
  <div class="toasts" aria-live="polite">
    <p v-for="{ id, text } in notices.toasts" :key="id" class="toast on-paper">
      <Info aria-hidden="true" />{{ text }}
    </p>
  </div>
  <div class="announcements visually-hidden" aria-live="polite">
    <p v-for="{ id, text } in notices.announcements" :key="id">{{ text }}</p>
  </div>
</template>

<style scoped>
/* At the top and untouchable, so that a toast never comes between a thumb and its cards. */
.toasts {
  position: fixed;
  inset: 4.5rem var(--space-3) auto;
  z-index: var(--layer-toast);
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  pointer-events: none;
}

.toast {
  display: flex;
  gap: var(--space-2);
  max-width: 34rem;
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--paper-line);
  border-radius: var(--radius-md);
  background: var(--paper-raised);
  box-shadow: var(--shadow-floating);
  overflow-wrap: anywhere;
  animation: rise-in var(--motion-medium) var(--ease);
}

.lucide {
  margin-top: 0.1em;
  color: var(--text-accent);
}

.announcements {
  position: fixed;
  top: 0;
}
</style>
