<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Countdown } from '@shared/protocol/views';
import { minutesAndSeconds, useCountdown } from './use-countdown';

// Sized by `--ring-size`, and drawn in the colour of the text.
const { countdown } = defineProps<{ countdown: Countdown }>();
const { seconds, share } = useCountdown(() => countdown);

const HURRY_SECONDS = 10;

const left = computed(() => seconds.value ?? 0);
const isUrgent = computed(() => left.value <= (countdown.running ? HURRY_SECONDS : 0));
const shown = computed(() => (left.value < 100 ? `${left.value}` : minutesAndSeconds(left.value)));
</script>

<template>
  <span
    class="timer-ring"
    :class="{ hurry: isUrgent, stopped: !countdown.running, long: shown.length > 2 }"
    role="timer"
    :aria-label="t(countdown.running ? 'playing.timeLeft' : 'playing.timeStopped', { count: left })"
  >
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle class="track" cx="20" cy="20" r="17.5" />
      <circle cx="20" cy="20" r="17.5" pathLength="1" :stroke-dasharray="`${share} 1`" />
    </svg>
    <span class="seconds">{{ shown }}</span>
  </span>
</template>

<style scoped>
.timer-ring {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1em;
  height: 1em;
  border-radius: var(--radius-round);
  font-size: var(--ring-size, 2.75rem);
}

.timer-ring > * {
  grid-area: 1 / 1;
}

svg {
  width: 100%;
  rotate: -90deg;
  fill: none;
  stroke: currentcolor;
  stroke-width: 3.5;
}

.track {
  opacity: 0.22;
}

.seconds {
  font: 700 0.44em / 1 var(--font-text);
  font-variant-numeric: tabular-nums;
}

.long .seconds {
  font-size: 0.28em;
}

.stopped svg {
  opacity: 0.55;
}

.hurry {
  background: var(--danger);
  color: var(--on-danger);
  animation: pop-in var(--motion-medium) var(--ease-spring);
}
</style>
