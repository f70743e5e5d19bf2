<script setup lang="ts">
import { Smartphone } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useTable } from '@renderer/connection/table';
import TableNotice from '@renderer/table/panels/TableNotice.vue';

const table = useTable();
const asked = computed(() => table.view?.you.host?.namesakes[0]);

function settle(seatId: string, isSame: boolean): void {
  void table.attempt({ type: 'settle-namesake', seatId, isSame });
}
</script>

<!-- Asks the host about a remembered name on a device that may or may not be theirs. -->
<template>
  <TableNotice
    v-if="asked"
    :key="asked.seatId"
    :label="t('people.newDevice')"
    aria-live="polite"
    :title="t(asked.hasSeat ? 'people.giveSeat' : 'people.isThis', { name: asked.name })"
    :detail="t('people.isThis.detail', { name: asked.name })"
    :icon="Smartphone"
  >
    <AppButton size="small" variant="primary" @click="settle(asked.seatId, true)">
      {{ t('people.yes', { name: asked.name }) }}
    </AppButton>
    <AppButton size="small" @click="settle(asked.seatId, false)">{{ t('people.no') }}</AppButton>
  </TableNotice>
</template>
