<script setup lang="ts">
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable } from '@renderer/connection/table';
import PlayerName from '@renderer/table/PlayerName.vue';
import { useMatch } from '@renderer/table/use-match';
import { useRealCards } from './use-real-cards';

const { table, attempt } = useCurrentTable();
const { names } = useMatch();
const { ownSeat } = useRealCards();

function follow(seatId: string | null): void {
  void attempt({ type: 'follow-seat', seatId });
}
</script>

<template>
  <div v-if="ownSeat === null" class="who cluster" role="group" :aria-label="t('realCards.who')">
    <p class="soft smaller">{{ t('realCards.who') }}</p>
    <AppButton
      v-for="{ seatId, name, look } in table.seats"
      :key="seatId"
      size="small"
      @click="follow(seatId)"
    >
      <PlayerName :name="name" :names="names" :look="look" />
    </AppButton>
  </div>
  <div v-else class="who cluster">
    <AppButton variant="quiet" size="small" @click="follow(null)">
      {{ t('pupil.notMe', { name: names[ownSeat] ?? '' }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.who {
  justify-content: center;
}

p {
  flex-basis: 100%;
  text-align: center;
}
</style>
