<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useLayer } from '@renderer/kit/controls/layers';
import { useRoom } from '@renderer/session/room';
import { useTable } from '@renderer/session/table';

const TableScreen = defineAsyncComponent(() => import('@renderer/screens/TableScreen.vue'));

const room = useRoom();
const table = useTable();

useLayer(computed({ get: () => room.watched !== null, set: () => room.lookIn(null) }));
</script>

<!-- One table, as a shared screen would show it. -->
<template>
  <div class="look-in">
    <nav>
      <AppButton variant="primary" size="small" :icon="ArrowLeft" @click="room.lookIn(null)">
        {{ t('tables.back') }}
      </AppButton>
    </nav>
    <TableScreen v-if="table.view" :key="table.view.table.id" />
  </div>
</template>

<style scoped>
.look-in {
  --above-table: calc(var(--target) + var(--space-2));
}

nav {
  min-height: var(--above-table);
  padding: var(--space-2) var(--space-3) 0;
}
</style>
