<script setup lang="ts">
import AppDialog from '@renderer/components/AppDialog.vue';
import WatcherList from '@renderer/lobby/WatcherList.vue';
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
    <WatcherList />
  </AppDialog>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line-soft);
}
</style>
