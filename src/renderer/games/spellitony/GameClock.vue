<script setup lang="ts">
import { Flag, Hourglass } from '@lucide/vue';
import { t } from '@shared/i18n';
import { minutesAndSeconds, useCountdown } from '@renderer/table/use-countdown';
import { useMatch } from '@renderer/table/use-match';

const { match } = useMatch();
const { seconds } = useCountdown(() => match.value?.gameClock);
</script>

<template>
  <p v-if="match?.finishing" class="game-clock last">
    <Flag aria-hidden="true" /> {{ t('spellitony.board.lastRound') }}
  </p>
  <p
    v-else-if="seconds !== null"
    class="game-clock"
    :class="{ last: seconds <= 60 }"
    role="timer"
    :aria-label="t('spellitony.board.timeLeft')"
  >
    <Hourglass aria-hidden="true" /> <span class="time">{{ minutesAndSeconds(seconds) }}</span>
  </p>
</template>

<style scoped>
.game-clock {
  display: inline-flex;
  gap: 0.35em;
  align-items: center;
  padding: 0.2em 0.7em;
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  font-weight: 700;
  white-space: nowrap;
}

.last {
  background: var(--accent);
  color: var(--on-accent);
}

.time {
  min-width: 4ch;
}
</style>
