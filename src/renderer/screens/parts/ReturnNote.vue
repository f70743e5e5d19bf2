<script setup lang="ts">
import AppButton from '@renderer/kit/controls/AppButton.vue';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import { useTable } from '@renderer/session/table';

const table = useTable();
</script>

<!-- For a device that has a place at a table which it cannot reach yet. -->
<template>
  <PaperPanel class="return-note" :title="`Waiting for ${table.ticket?.tableName ?? 'the table'}`">
    <p role="status">Your place is kept. You will be back in it as soon as the table answers.</p>
    <AppButton @click="table.disconnect()">Stop waiting</AppButton>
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
