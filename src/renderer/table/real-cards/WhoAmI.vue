<script setup lang="ts">
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable } from '@renderer/connection/table';
import SeatChoice from './SeatChoice.vue';
import { useRealCards } from './use-real-cards';

const { table, attempt } = useCurrentTable();
const { ownSeat } = useRealCards();

function follow(seat: number | null): void {
  const seatId = seat === null ? null : (table.value.seats[seat]?.seatId ?? null);
  void attempt({ type: 'follow-seat', seatId });
}
</script>

<template>
  <SeatChoice v-if="ownSeat === null" :label="t('realCards.who')" @choose="follow" />
  <AppButton v-else variant="quiet" size="small" @click="follow(null)">
    {{ t('pupil.notMe', { name: table.seats[ownSeat]?.name ?? '' }) }}
  </AppButton>
</template>
