<script setup lang="ts">
import { KeyRound, Lock } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useLobby } from '@renderer/session/use-lobby';

const { table, attempt } = useLobby();
const door = computed(() => {
  const { locked, code } = table.value.invite;
  return { type: 'set-door', locked, needsCode: code !== null } as const;
});
</script>

<template>
  <div class="door-controls">
    <AppButton
      size="small"
      :icon="KeyRound"
      :aria-pressed="door.needsCode"
      @click="attempt({ ...door, needsCode: !door.needsCode })"
    >
      Ask for a code
    </AppButton>
    <AppButton
      size="small"
      :icon="Lock"
      :aria-pressed="door.locked"
      @click="attempt({ ...door, locked: !door.locked })"
    >
      Lock the table
    </AppButton>
  </div>
</template>

<style scoped>
.door-controls {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

button {
  flex: 1 1 auto;
}
</style>
