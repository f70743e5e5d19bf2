<script setup lang="ts">
import { Handshake } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { t } from '@shared/i18n';
import type { HostView } from '@shared/protocol/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useTable } from '@renderer/connection/table';
import TableNotice from '@renderer/table/panels/TableNotice.vue';

const table = useTable();
const keyOf = ({ seatId, memberId }: HostView['returners'][number]): string =>
  `${table.view?.table.id} ${seatId} ${memberId}`;

const asked = computed(() =>
  table.view?.you.host?.returners.find((returner) => !declined.has(keyOf(returner))),
);

function handOver(seatId: string, memberId: string): void {
  void table.attempt({ type: 'hand-over', seatId, memberId });
}
</script>

<script lang="ts">
/** Shared, so that an answer given during a pause still holds after it. */
const declined = reactive(new Set<string>());
</script>

<!-- Asks the host about somebody who seems to be back on another device. -->
<template>
  <TableNotice
    v-if="asked"
    :key="keyOf(asked)"
    :label="t('handOver.isBack')"
    aria-live="polite"
    :title="t('handOver.question', { name: asked.name })"
    :detail="t('handOver.warning', { name: asked.name })"
    :icon="Handshake"
  >
    <AppButton size="small" variant="primary" @click="handOver(asked.seatId, asked.memberId)">
      {{ t('handOver.giveBack') }}
    </AppButton>
    <AppButton size="small" @click="declined.add(keyOf(asked))">{{
      t('handOver.notNow')
    }}</AppButton>
  </TableNotice>
</template>
