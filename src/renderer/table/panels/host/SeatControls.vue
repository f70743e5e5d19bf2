<script setup lang="ts">
import { Bot, Handshake, Undo2, WifiOff } from '@lucide/vue';
import AppBadge from '@renderer/components/AppBadge.vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppMenu from '@renderer/components/AppMenu.vue';
import type { MenuItem } from '@renderer/components/menu-item';
import { useTable } from '@renderer/stores/table';
import { BOT_LEVELS, type BotLevel } from '@shared/bot-levels';
import type { SeatView } from '@shared/views';
import { computed } from 'vue';
import { takersOf } from './takers';

const { seat } = defineProps<{ seat: SeatView }>();
const table = useTable();

function setBot(level: BotLevel | null): void {
  void table.attempt({ type: 'set-bot', seatId: seat.seatId, level });
}

const bots = computed((): MenuItem[] =>
  BOT_LEVELS.map((level) => ({
    label: `Let the ${level} bot play`,
    disabled: level === seat.bot,
    run: () => setBot(level),
  })),
);

const takers = computed((): MenuItem[] =>
  (table.view ? takersOf(seat, table.view) : []).map(({ memberId, label }) => ({
    label: `Hand to ${label}`,
    run: () => table.attempt({ type: 'hand-over', seatId: seat.seatId, memberId }),
  })),
);
</script>

<template>
  <div class="seat-controls" role="group" :aria-label="seat.name">
    <div class="who">
      <b class="truncate">{{ seat.name }}</b>
      <AppBadge v-if="seat.bot" :icon="Bot">{{ seat.bot }} bot</AppBadge>
      <AppBadge v-else-if="!seat.present" tone="bad" :icon="WifiOff">away</AppBadge>
    </div>
    <div class="controls">
      <AppButton v-if="seat.bot && seat.memberId" size="small" :icon="Undo2" @click="setBot(null)"
        >Give back</AppButton
      >
      <AppMenu v-if="seat.bot || !seat.present" :items="bots">
        <AppButton size="small" :icon="Bot">{{ seat.bot ? 'Level' : 'Seat a bot' }}</AppButton>
      </AppMenu>
      <AppMenu v-if="takers.length > 0" :items="takers">
        <AppButton size="small" :icon="Handshake">Hand over</AppButton>
      </AppMenu>
    </div>
  </div>
</template>

<style scoped>
.seat-controls,
.who,
.controls {
  display: flex;
  gap: var(--space-1) var(--space-2);
  align-items: center;
  min-width: 0;
}

.seat-controls {
  flex-wrap: wrap;
  padding-block: var(--space-2);
}

.controls {
  flex-wrap: wrap;
  justify-content: end;
  margin-left: auto;
}
</style>
