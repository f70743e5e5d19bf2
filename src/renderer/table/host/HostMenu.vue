<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { t } from '@shared/messages';
import AppMenu from '@renderer/kit/controls/AppMenu.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import { useNotices } from '@renderer/kit/notices';
import { useTable } from '@renderer/session/table';
import EndGameDialog from './EndGameDialog.vue';
import { leavingFor } from './leaving';
import { InviteDialog, type MenuDialog, SeatsDialog, useMenuItems } from './menu';

const table = useTable();
const dialog = ref<MenuDialog | null>(null);
const items = useMenuItems((wanted) => (dialog.value = wanted));
const leaving = computed(() => leavingFor(table.view, table.hosting));

// The name itself stays off a screen that the room may be watching.
watch(
  () => table.view?.you.host?.turnedAway.filter(({ why }) => why === 'name').length ?? 0,
  (now, before) => now > before && useNotices().notify(t('tableMenu.nameStopped')),
);

function close(): void {
  dialog.value = null;
}
</script>

<template>
  <AppMenu :items="items"><IconButton :icon="Menu" :label="t('tableMenu.label')" /></AppMenu>
  <InviteDialog v-if="dialog === 'invite'" @update:open="close" />
  <SeatsDialog v-else-if="dialog === 'seats'" @update:open="close" />
  <EndGameDialog v-else-if="dialog === 'end'" @update:open="close" />
  <ConfirmDialog
    v-else-if="dialog === 'finish'"
    :title="t('tableMenu.finishTitle')"
    :description="t('tableMenu.finishDetail')"
    :confirm-label="t('tableMenu.finishConfirm')"
    @confirm="table.attempt({ type: 'finish-after-round' })"
    @update:open="close"
  />
  <ConfirmDialog
    v-else-if="dialog === 'leave'"
    :title="t('leaving.confirm', { action: leaving.label })"
    :description="leaving.warning ?? ''"
    :confirm-label="leaving.label"
    @confirm="table.leave({ save: leaving.save })"
    @update:open="close"
  />
</template>
