<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import AppMenu from '@renderer/kit/controls/AppMenu.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import { useNotices } from '@renderer/kit/notices';
import { useTable } from '@renderer/session/table';
import EndGameDialog from './EndGameDialog.vue';
import { leavingFor } from './leaving';
import { InviteDialog, type MenuDialog, SeatsDialog, useMenuItems } from './menu';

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
