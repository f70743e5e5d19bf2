<script setup lang="ts">
import { Eye, UserMinus } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { t } from '@shared/i18n';
import { ownPeople } from '@shared/games/teams';
import type { SeatView } from '@shared/protocol/views';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { levelChoices } from '@renderer/features/common/choices';
import { useCurrentTable } from '@renderer/connection/table';
import RenameForm from '@renderer/table/host/RenameForm.vue';
import { watcherName } from '@renderer/table/seats';
import ClockField from './rules/ClockField.vue';
import TeamField from './TeamField.vue';

const HandicapEditor = defineAsyncComponent(() => import('./fairness/HandicapEditor.vue'));

const props = defineProps<{ seat: SeatView }>();
const { table, you, isHost, attempt } = useCurrentTable();
const { seatId } = props.seat;

const own = computed(() => ownPeople([props.seat], you.value).at(-1));
const places = computed(() =>
  table.value.seats.map((_, value) => ({ value, label: `${value + 1}` })),
);
const leaving = computed(() => {
  if (ownPeople(table.value.seats, you.value).length > 1) return t('lobby.giveUpSeat');
  return t(isHost.value ? 'lobby.hostOnly' : 'lobby.justWatch');
});
</script>

<template>
  <AppDialog :title="seat.name" size="small">
    <template v-if="isHost">
      <RenameForm v-if="!seat.team" :seat="seat" />
      <ChoiceGroup
        v-if="seat.bot"
        :model-value="seat.bot"
        :label="t('lobby.bot')"
        :options="levelChoices()"
        :hint="t(`botLevel.${seat.bot}`)"
        @update:model-value="attempt({ type: 'set-bot', seatId, level: $event })"
      />
      <AppButton
        v-if="seat.bot && seat.memberId"
        @click="attempt({ type: 'set-bot', seatId, level: null })"
      >
        {{ t('lobby.giveSeatBack', { name: seat.name }) }}
      </AppButton>
      <ChoiceGroup
        v-if="places.length > 1"
        :model-value="table.seats.indexOf(seat)"
        :label="t('lobby.place')"
        :options="places"
        @update:model-value="attempt({ type: 'move-seat', seatId, to: $event })"
      />
      <ToggleSwitch
        v-if="gameUi(table.rules.game).hasDealer"
        :model-value="table.firstDealerId === seatId"
        :label="t('lobby.dealsFirst')"
        :hint="t('lobby.dealsFirstHint')"
        @update:model-value="attempt({ type: 'set-dealer', seatId: $event ? seatId : null })"
      />
      <ClockField
        :model-value="seat.clock"
        :named="[
          { value: 'table', label: t('lobby.tableClock') },
          { value: 'off', label: t('lobby.noClock') },
        ]"
        @update:model-value="attempt({ type: 'set-clock', seatId, clock: $event })"
      />
      <TeamField :seat="seat" />
      <HandicapEditor :seat-id="seatId" />
      <AppButton
        v-for="watcher in seat.present ? [] : table.spectators"
        :key="watcher.memberId"
        @click="attempt({ type: 'hand-over', seatId, memberId: watcher.memberId })"
      >
        {{ t('lobby.handOver', { name: watcherName(watcher) }) }}
      </AppButton>
    </template>
    <p v-else>{{ t('lobby.guestSeatHint') }}</p>
    <template #actions>
      <AppButton v-if="own" :icon="Eye" @click="attempt({ type: 'stand', seatId: own.seatId })">
        {{ leaving }}
      </AppButton>
      <AppButton v-else :icon="UserMinus" @click="attempt({ type: 'remove-seat', seatId })">
        {{ t('lobby.removeSeat') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
