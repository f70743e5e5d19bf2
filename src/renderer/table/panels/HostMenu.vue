<script setup lang="ts">
import { Menu } from '@lucide/vue';
import AppMenu from '@renderer/components/AppMenu.vue';
import ConfirmDialog from '@renderer/components/ConfirmDialog.vue';
import IconButton from '@renderer/components/IconButton.vue';
import { useNotices } from '@renderer/stores/notices';
import { useTable } from '@renderer/stores/table';
import { computed, ref, watch } from 'vue';
import EndGameDialog from './host/EndGameDialog.vue';
import { InviteDialog, SeatsDialog } from './host/lazy-dialogs';
import { leavingFor } from './host/leaving';
import { type MenuDialog, useMenuItems } from './host/use-menu-items';

const NAME_STOPPED =
  'The family filter stopped somebody’s name. To let them in, open Menu, then Players.';

const table = useTable();
const dialog = ref<MenuDialog | null>(null);
const items = useMenuItems((wanted) => (dialog.value = wanted));
const leaving = computed(() => leavingFor(table.view, table.hosting));

// The name itself stays off a screen that the room may be watching.
watch(
  () => table.view?.you.host?.turnedAway.filter(({ why }) => why === 'name').length ?? 0,
  (now, before) => now > before && useNotices().notify(NAME_STOPPED),
);

function close(): void {
  dialog.value = null;
}
</script>

<template>
  <AppMenu :items="items"><IconButton :icon="Menu" label="Menu" /></AppMenu>
  <InviteDialog v-if="dialog === 'invite'" @update:open="close" />
  <SeatsDialog v-else-if="dialog === 'seats'" @update:open="close" />
  <EndGameDialog v-else-if="dialog === 'end'" @update:open="close" />
  <ConfirmDialog
    v-else-if="dialog === 'finish'"
    title="Finish after this round?"
    description="This round is played to its end, and then the game is over."
    confirm-label="Make it the last round"
    @confirm="table.attempt({ type: 'finish-after-round' })"
    @update:open="close"
  />
  <ConfirmDialog
    v-else-if="dialog === 'leave'"
    :title="`${leaving.label}?`"
    :description="leaving.warning ?? ''"
    :confirm-label="leaving.label"
    @confirm="table.leave({ save: leaving.save })"
    @update:open="close"
  />
</template>
