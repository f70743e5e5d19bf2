<script setup lang="ts">
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import { useTable } from '@renderer/session/table';

const table = useTable();
</script>

<!-- For a device that has a place at a table which it cannot reach yet. -->
<template>
  <PaperPanel
    class="return-note"
    :title="
      table.ticket ? t('return.waitingFor', { name: table.ticket.tableName }) : t('return.waiting')
    "
  >
    <p role="status">{{ t('return.placeKept') }}</p>
    <AppButton @click="table.disconnect()">{{ t('return.stop') }}</AppButton>
  </PaperPanel>
</template>

<style scoped>
.return-note {
  overflow-wrap: anywhere;
}

button {
  margin-top: var(--space-3);
}
</style>
