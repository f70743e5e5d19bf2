<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../components/AppButton.vue';
import PaperPanel from '../../components/PaperPanel.vue';
import { TROUBLES } from '../../connection/trouble';
import { useTable } from '../../stores/table';

const table = useTable();
const trouble = computed(() => TROUBLES[table.connection]);
</script>

<!-- For a device that has a place at a table which it cannot reach yet. -->
<template>
  <PaperPanel class="return-note" :title="`Waiting for ${table.ticket?.tableName ?? 'the table'}`">
    <p role="status">{{ trouble?.advice }}</p>
    <slot />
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
