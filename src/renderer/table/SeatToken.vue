<script setup lang="ts">
import { Bot, Check, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import type { SeatOnShow } from './seats';
import TimerRing from './TimerRing.vue';

// The piece at a seat: who sits there, with a badge for how things stand. While a clock runs it
// takes the middle, and the player becomes the badge.
const { seat } = defineProps<{ seat: SeatOnShow }>();

const clock = computed(() => (seat.present ? seat.clock : null));
const badge = computed(() => {
  if (!seat.present) return WifiOff;
  if (seat.done) return Check;
  return seat.bot && seat.look && seat.look.picture !== 'robot' ? Bot : null;
});
</script>

<template>
  <span class="seat-token" :class="{ timed: clock }">
    <TimerRing v-if="clock" :countdown="clock" />
    <PlayerToken :player="seat" :class="{ corner: clock }" />
    <span v-if="badge && !clock" class="corner badge" aria-hidden="true"
      ><component :is="badge"
    /></span>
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
  --token-size: var(--ring-size);
  position: relative;
  display: grid;
  flex: none;
  place-content: center;
  width: var(--ring-size);
  height: var(--ring-size);
  border-radius: var(--radius-round);
  font: 600 calc(var(--ring-size) * 0.44) / 1 var(--font-display);
}

.timed {
  background: var(--felt-deep);
  color: var(--accent-bright);
}

.corner {
  --token-size: calc(var(--ring-size) * 0.5);
  position: absolute;
  right: -0.3em;
  bottom: -0.2em;
}

/* Clear of the clock's digits, and of a name below. */
.timed .corner {
  --token-size: calc(var(--ring-size) * 0.42);
  right: -0.4em;
  bottom: -0.15em;
}

.badge {
  display: grid;
  place-items: center;
  width: var(--token-size);
  height: var(--token-size);
  border-radius: var(--radius-round);
  background: var(--felt-deep);
  box-shadow: 0 0 0 1px var(--felt-line);
  color: var(--felt-text);
}

.badge > svg {
  width: 72%;
  height: 72%;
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
