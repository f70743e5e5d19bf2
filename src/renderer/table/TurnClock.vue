<script setup lang="ts">
import { computed } from 'vue';
import TimerRing from './TimerRing.vue';
import { useMatch } from './use-match';

// The clock again, beside the buttons that stop it, for when the seat's own may be scrolled away.
const { match, seat } = useMatch();
const clock = computed(() => match.value?.awaited.find((each) => each.seat === seat.value)?.clock);
</script>

<template>
  <TimerRing v-if="clock" class="turn-clock" :countdown="clock" aria-hidden="true" />
</template>

<style scoped>
.turn-clock {
  --ring-size: calc(2 * var(--text-unit));
}

:root:not([data-crowded]) .turn-clock {
  display: none;
}
</style>
