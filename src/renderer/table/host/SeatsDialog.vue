<script setup lang="ts">
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useTable } from '@renderer/connection/table';
import SeatControls from './SeatControls.vue';
import WatcherList from './WatcherList.vue';

const table = useTable();
</script>

<template>
  <AppDialog :title="t('playing.players')" :description="t('roster.advice')">
    <ul class="plain-list" :aria-label="t('roster.seats')">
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
