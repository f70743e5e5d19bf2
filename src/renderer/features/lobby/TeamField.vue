<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { SeatView } from '@shared/protocol/views';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { useCurrentTable } from '@renderer/connection/table';

const { seat } = defineProps<{ seat: SeatView }>();
const { table, attempt } = useCurrentTable();

const teammate = computed(() => seat.team?.[1]);
const candidates = computed(() => {
  if (teammate.value) return [teammate.value];
  const alone = table.value.seats.filter(({ bot, team }) => !bot && !team);
  return seat.bot ? [] : alone.filter(({ seatId }) => seatId !== seat.seatId);
});
const options = computed(() => [
  { value: null, label: t('lobby.noTeammate') },
  ...candidates.value.map(({ seatId, name }) => ({ value: seatId, label: name })),
]);
</script>

<template>
  <SelectField
    v-if="candidates.length > 0"
    :model-value="teammate?.seatId ?? null"
    :label="t('lobby.teammate')"
    :hint="t('lobby.teammateHint')"
    :options="options"
    @update:model-value="attempt({ type: 'set-teammate', seatId: seat.seatId, teammateId: $event })"
  />
</template>
