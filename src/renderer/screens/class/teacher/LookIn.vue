<script setup lang="ts">
import { ArrowLeft, Hand } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { t } from '@shared/messages';
import type { TeacherView } from '@shared/room/views';
import AppBadge from '@renderer/kit/controls/AppBadge.vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useLayer } from '@renderer/kit/controls/layers';
import { useRoom } from '@renderer/session/room';
import { useTable } from '@renderer/session/table';

const TableScreen = defineAsyncComponent(() => import('@renderer/screens/TableScreen.vue'));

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
