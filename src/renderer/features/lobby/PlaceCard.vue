<script setup lang="ts">
import { Bot, Crown, Layers, Paintbrush, Pencil, Timer, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { SeatView } from '@shared/protocol/views';
import { gameUi } from '@renderer/games';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { describeClock } from '@renderer/ui/rules/rule-wording';
import { useCurrentTable } from '@renderer/connection/table';

const props = defineProps<{ seat: SeatView; position: number }>();
defineEmits<{ edit: []; changeLook: [] }>();
const { table, you, isHost, isScreen } = useCurrentTable();

const yours = computed(() => you.value.seats.includes(props.position));
const shared = computed(
  () => table.value.seats.filter(({ memberId }) => memberId === props.seat.memberId).length > 1,
);
const sharesWithYou = computed(() => yours.value && shared.value);
const mayChangeLook = computed(
  () =>
    !isScreen.value &&
    props.seat.look !== undefined &&
    props.seat.memberId !== null &&
    (isHost.value || props.seat.memberId === you.value.memberId),
);
const marks = computed(() => {
  const { seatId, isHost, bot, present, clock } = props.seat;
  const deals = gameUi(table.value.rules.game).hasDealer && table.value.firstDealerId === seatId;
  return [
    isHost &&
      !sharesWithYou.value && {
        icon: Crown,
        text: t(shared.value ? 'lobby.hostDevice' : 'lobby.host'),
      },
    bot !== null && { icon: Bot, text: t('lobby.botOfLevel', { level: t(`level.${bot}`) }) },
    !present && { icon: WifiOff, text: t('lobby.away') },
    deals && { icon: Layers, text: t('lobby.dealsFirst') },
    clock !== 'table' && { icon: Timer, text: describeClock(clock) },
  ].filter((mark) => mark !== false);
});
</script>

<template>
  <li class="place-card on-paper raised" :class="{ yours, away: !seat.present }">
    <span class="number" aria-hidden="true">{{ position + 1 }}</span>
    <button
      v-if="mayChangeLook"
      type="button"
      class="look"
      :title="t('people.changeLook', { name: seat.name })"
      :aria-label="t('people.changeLook', { name: seat.name })"
      @click="$emit('changeLook')"
    >
      <PlayerToken :player="seat" />
      <Paintbrush class="brush" aria-hidden="true" />
    </button>
    <span v-else class="look"><PlayerToken :player="seat" /></span>
    <div class="words">
      <strong :class="{ long: seat.name.length > 12 }">{{ seat.name }}</strong>
      <span class="marks soft cluster">
        <span v-if="yours" class="you">{{ t(shared ? 'lobby.onThisDevice' : 'lobby.you') }}</span>
        <span v-for="{ icon, text } in marks" :key="text">
          <component :is="icon" aria-hidden="true" />{{ text }}
        </span>
      </span>
    </div>
    <IconButton
      v-if="isHost || yours"
      class="edit"
      :icon="Pencil"
      :label="t('lobby.changeSeat', { name: seat.name })"
      @click="$emit('edit')"
    />
  </li>
</template>

<style scoped>
.place-card {
  position: relative;
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
  border-radius: var(--radius-md);
  animation: pop-in var(--motion-medium) var(--ease);
}

.yours {
  box-shadow:
    0 0 0 3px var(--accent),
    var(--shadow-raised);
}

.away {
  background: var(--paper-sunk);
}

.number {
  position: absolute;
  top: -0.5rem;
  left: -0.4rem;
  width: 1.5rem;
  border: 1px solid var(--felt-line);
  border-radius: 50%;
  background: var(--felt-deep);
  color: var(--felt-text);
  font: 700 var(--text-xs) / calc(1.5rem - 2px) var(--font-text);
  text-align: center;
}

.look {
  --token-size: var(--target);
  position: relative;
  display: grid;
  flex: none;
  margin-right: var(--space-2);
  border-radius: var(--radius-round);
}

.look > .brush {
  position: absolute;
  right: -0.2rem;
  bottom: -0.2rem;
  width: 1.2rem;
  height: 1.2rem;
  padding: 0.2rem;
  border-radius: var(--radius-round);
  background: var(--felt-deep);
  color: var(--felt-text);
}

.words {
  display: grid;
  flex: 1;
  gap: 0.125rem;
  min-width: 0;
}

strong {
  font: 600 var(--text-lg) / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.long,
[data-crowded] strong {
  font-size: var(--text-md);
}

.marks {
  gap: 0 var(--space-2);
  font-size: var(--text-xs);
}

.marks > span {
  display: flex;
  gap: 0.2em;
  align-items: center;
}

.you {
  color: var(--text-accent);
  font-weight: 700;
}

.place-card .edit {
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
