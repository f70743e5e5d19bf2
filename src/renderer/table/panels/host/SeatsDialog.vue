<script setup lang="ts">
import { UserX } from '@lucide/vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import IconButton from '@renderer/components/IconButton.vue';
import { useTable } from '@renderer/stores/table';
import SeatControls from './SeatControls.vue';

const table = useTable();
</script>

<template>
  <AppDialog
    title="Players"
    description="Has somebody come back on another device? Let them join to watch, and then hand them their seat."
  >
    <ul class="plain-list" aria-label="Seats">
      <li v-for="seat in table.view?.table.seats" :key="seat.seatId">
        <SeatControls :seat="seat" />
      </li>
    </ul>
    <div v-if="table.view?.table.spectators.length">
      <h3 class="eyebrow">Watching</h3>
      <ul class="plain-list">
        <li
          v-for="{ memberId, name } in table.view.table.spectators"
          :key="memberId"
          class="watcher"
        >
          <span class="truncate">{{ name || 'Somebody' }}</span>
          <IconButton
            v-if="memberId !== table.view.you.memberId"
            :icon="UserX"
            :label="`Remove ${name || 'somebody'}`"
            @click="table.attempt({ type: 'remove-spectator', memberId })"
          />
        </li>
      </ul>
    </div>
  </AppDialog>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line-soft);
}

.watcher {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
}
</style>
