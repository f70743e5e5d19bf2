<script setup lang="ts">
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useTable } from '@renderer/session/table';
import SeatControls from './SeatControls.vue';
import WatcherList from './WatcherList.vue';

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
