<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { computed, defineAsyncComponent, onScopeDispose, watch } from 'vue';
import { t } from '@shared/i18n';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import type { MenuItem } from '@renderer/ui/controls/choice';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { useTable } from '@renderer/connection/table';
import NotMeDialog from '@renderer/table/NotMeDialog.vue';
import { leavingFor } from './leaving';
import { menuDialog, showDialog, useMenuItems } from './menu';

// Most phones never open these, and so never fetch them.
const InviteDialog = defineAsyncComponent(() => import('./InviteDialog.vue'));
const SeatsDialog = defineAsyncComponent(() => import('./SeatsDialog.vue'));

/** `first` comes before the menu's own items. */
defineProps<{ first: MenuItem[] }>();

const table = useTable();
const items = useMenuItems();
const leaving = computed(() => leavingFor(table.view, table.hosting));

// The name itself stays off a screen that the room may be watching.
watch(
  () => table.view?.you.host?.turnedAway.filter(({ why }) => why === 'name').length ?? 0,
  (now, before) => now > before && useNotices().notify(t('tableMenu.nameStopped')),
);

const close = (): void => showDialog(null);
onScopeDispose(close);
</script>

<template>
  <AppMenu :items="[...first, ...items]"
    ><IconButton :icon="Menu" :label="t('tableMenu.label')"
  /></AppMenu>
  <InviteDialog v-if="menuDialog === 'invite'" @update:open="close" />
  <SeatsDialog v-else-if="menuDialog === 'seats'" @update:open="close" />
  <NotMeDialog v-else-if="menuDialog === 'not-me'" @close="close" />
  <ConfirmDialog
    v-else-if="menuDialog === 'end'"
    :title="t('tableMenu.endTitle')"
    :description="t('tableMenu.endDetail')"
    :confirm-label="t('tableMenu.end')"
    danger
    @confirm="table.attempt({ type: 'end-game' })"
    @update:open="close"
  />
  <ConfirmDialog
    v-else-if="menuDialog === 'finish'"
    :title="t('tableMenu.finishTitle')"
    :description="t('tableMenu.finishDetail')"
    :confirm-label="t('tableMenu.finishConfirm')"
    @confirm="table.attempt({ type: 'finish-after-round' })"
    @update:open="close"
  />
  <ConfirmDialog
    v-else-if="menuDialog === 'leave'"
    :title="t('leaving.confirm', { action: leaving.label })"
    :description="leaving.warning ?? ''"
    :confirm-label="leaving.label"
    @confirm="table.leave({ save: leaving.save })"
    @update:open="close"
  />
</template>
