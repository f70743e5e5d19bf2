<script setup lang="ts">
import { Eye, X } from '@lucide/vue';
import IconButton from '../components/IconButton.vue';
import { useLobby } from './use-lobby';

const { table, you, isHost, attempt } = useLobby();
</script>

<template>
  <ul v-if="table.spectators.length > 0" class="plain-list" aria-label="Watching">
    <li v-for="{ memberId, name, wantsSeat } in table.spectators" :key="memberId">
      <Eye class="soft" aria-hidden="true" />
      <span>
        {{ memberId === you.memberId ? 'You' : name }}
        <span v-if="wantsSeat" class="soft">(waiting for a seat)</span>
      </span>
      <IconButton
        v-if="isHost && memberId !== you.memberId"
        :icon="X"
        :label="`Remove ${name}`"
        @click="attempt({ type: 'remove-spectator', memberId })"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  justify-content: center;
  font-size: var(--text-sm);
}

li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: var(--target);
  padding-inline: var(--space-4);
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  overflow-wrap: anywhere;
}

li button {
  margin-inline: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
  border-radius: var(--radius-round);
}
</style>
