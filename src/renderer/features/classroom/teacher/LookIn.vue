<script setup lang="ts">
import { ArrowLeft, Hand } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useLayer } from '@renderer/ui/controls/layers';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';

const TableScreen = defineAsyncComponent(() => import('@renderer/features/play/TableScreen.vue'));

const { view } = defineProps<{ view: TeacherView; number: number }>();
const room = useRoom();
const table = useTable();

const asking = computed(
  () => view.claims.length + view.pupils.filter(({ handRaised }) => handRaised).length,
);

useLayer(computed({ get: () => room.watched !== null, set: () => room.lookIn(null) }));
</script>

<!-- One table, as a shared screen would show it. -->
<template>
  <div class="look-in">
    <nav class="cluster">
      <AppButton variant="primary" size="small" :icon="ArrowLeft" @click="room.lookIn(null)">
        {{ t('tables.back') }}
      </AppButton>
      <strong>{{ t('tables.numbered', { number }) }}</strong>
      <AppBadge v-if="asking > 0" tone="accent" :icon="Hand" role="status">{{
        t('tables.waitingOnYou', { count: asking })
      }}</AppBadge>
    </nav>
    <TableScreen v-if="table.view" :key="table.view.table.id" />
  </div>
</template>

<style scoped>
.look-in {
  --above-table: calc(var(--target) + var(--space-2));
}

nav {
  gap: var(--space-3);
  align-items: center;
  min-height: var(--above-table);
  padding: var(--space-2) var(--space-3) 0;
}
</style>
