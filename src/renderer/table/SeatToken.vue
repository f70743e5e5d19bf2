<script setup lang="ts">
import { Bot, Check, WifiOff } from '@lucide/vue';
import { t } from '@shared/messages';
import type { SeatOnShow } from './seats';
import TimerRing from './TimerRing.vue';

// The round piece at a seat: its clock while that matters, and otherwise who sits there.
defineProps<{ seat: SeatOnShow }>();
</script>

<template>
  <span class="seat-token" :class="{ awaited: seat.awaited }">
    <WifiOff v-if="!seat.present" aria-hidden="true" />
    <TimerRing v-else-if="seat.clock" :countdown="seat.clock" />
    <Check v-else-if="seat.done" aria-hidden="true" />
    <Bot v-else-if="seat.bot" aria-hidden="true" />
    <span v-else class="initial" aria-hidden="true" :data-initial="[...seat.name][0]" />
    <span
      v-if="seat.dealer"
      class="dealer"
      :data-initial="t('scorePad.dealerInitial')"
      :title="t('playing.dealer')"
      aria-hidden="true"
    />
  </span>
</template>

<style scoped>
.seat-token {
  position: relative;
  display: grid;
  flex: none;
  place-content: center;
  width: var(--ring-size);
  height: var(--ring-size);
  border-radius: var(--radius-round);
  background: var(--fill-hover);
  color: var(--felt-text);
  font: 600 calc(var(--ring-size) * 0.44) / 1 var(--font-display);
}

.awaited {
  background: var(--felt-deep);
  color: var(--accent-bright);
}

.initial::before {
  content: attr(data-initial);
  text-transform: uppercase;
}

.dealer::before {
  content: attr(data-initial);
  position: absolute;
  top: -0.25em;
  left: -0.35em;
  display: grid;
  place-content: center;
  width: 1.55em;
  height: 1.55em;
  border-radius: var(--radius-round);
  background: var(--card-face);
  box-shadow: var(--shadow-card);
  color: var(--card-ink);
  font-size: 0.6em;
  font-weight: 700;
}
</style>
