<script setup lang="ts">
import { Bot, ChevronDown, Handshake, Pencil, Undo2, UserMinus, WifiOff } from '@lucide/vue';
import { computed, ref } from 'vue';
import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import { t } from '@shared/i18n';
import type { SeatView } from '@shared/protocol/views';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import type { MenuItem } from '@renderer/ui/controls/choice';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useTable } from '@renderer/connection/table';
import RenameForm from './RenameForm.vue';
import { takersOf } from './takers';

const { seat } = defineProps<{ seat: SeatView }>();
const table = useTable();
const renaming = ref(false);

function setBot(level: BotLevel | null): void {
  void table.attempt({ type: 'set-bot', seatId: seat.seatId, level });
}

const choices = computed((): MenuItem[] => {
  const giveBack = {
    label: t('handOver.backTo', { name: seat.name }),
    icon: Undo2,
    run: () => setBot(null),
  };
  const takers = (table.view ? takersOf(seat, table.view) : []).map(({ memberId, label }) => ({
    label,
    icon: Handshake,
    run: () => table.attempt({ type: 'hand-over', seatId: seat.seatId, memberId }),
  }));
  const bots = BOT_LEVELS.map((level, index) => ({
    label: t('handOver.toBot', { level }),
    icon: Bot,
    divided: index === 0,
    disabled: level === seat.bot,
    run: () => setBot(level),
  }));
  return [...(seat.bot && seat.memberId ? [giveBack] : []), ...takers, ...bots];
});

const edits = computed((): MenuItem[] => {
  const rename = { label: t('roster.rename'), icon: Pencil, run: () => (renaming.value = true) };
  const removal = (seatId: string, label: string): MenuItem => ({
    label,
    icon: UserMinus,
    danger: true,
    run: () => table.attempt({ type: 'remove-player', seatId }),
  });
  if (seat.team) {
    return seat.team
      .filter(({ memberId }) => memberId && memberId !== table.view?.you.memberId)
      .map(({ seatId, name }) => removal(seatId, t('roster.remove', { name })));
  }
  const isGuest = seat.memberId && !seat.isHost;
  return isGuest ? [rename, removal(seat.seatId, t('roster.removePlayer'))] : [rename];
});
</script>

<template>
  <div class="seat-controls abreast">
    <div class="who cluster">
      <b>{{ seat.name }}</b>
      <AppBadge v-if="seat.bot" :icon="Bot">{{ t('plate.bot', { level: seat.bot }) }}</AppBadge>
      <AppBadge v-else-if="!seat.present" tone="bad" :icon="WifiOff">{{
        t('roster.away')
      }}</AppBadge>
    </div>
    <AppMenu :items="choices">
      <AppButton size="small" :aria-label="t('roster.changeFor', { name: seat.name })">
        {{ t('roster.change') }} <ChevronDown aria-hidden="true" />
      </AppButton>
    </AppMenu>
    <AppMenu v-if="edits.length > 0" :items="edits"
      ><IconButton :icon="Pencil" :label="t('roster.edit', { name: seat.name })"
    /></AppMenu>
    <AppDialog
      v-if="renaming"
      v-model:open="renaming"
      :title="t('roster.renameTitle', { name: seat.name })"
      size="small"
    >
      <RenameForm :seat="seat" autofocus @renamed="renaming = false" />
    </AppDialog>
  </div>
</template>

<style scoped>
.seat-controls {
  padding-block: var(--space-1);
}

.who {
  flex: 1;
  gap: 0 var(--space-2);
  align-items: center;
  min-width: 0;
  overflow-wrap: anywhere;
}

button {
  flex: none;
}
</style>
