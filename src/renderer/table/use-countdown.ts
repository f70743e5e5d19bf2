import { useIntervalFn } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef, watch } from 'vue';
import type { Countdown } from '@shared/views';
import { useTable } from '@renderer/session/table';

const TICK_MS = 250;

export interface TimeLeft {
  /** Rounded up; null with no countdown. */
  seconds: ComputedRef<number | null>;
  /** From 1 down to 0. */
  share: ComputedRef<number>;
}

/** Runs the host's countdown on from when it arrived. The time of day plays no part. */
export function useCountdown(countdown: () => Countdown | null | undefined): TimeLeft {
  const table = useTable();
  const now = shallowRef(performance.now());
  const ticker = useIntervalFn(() => (now.value = performance.now()), TICK_MS);
  watch(
    () => countdown()?.running,
    (running) => (running ? ticker.resume() : ticker.pause()),
    { immediate: true },
  );

  const msLeft = computed(() => {
    const clock = countdown();
    if (!clock) return null;
    const spent = clock.running ? Math.max(0, now.value - table.receivedAt) : 0;
    return Math.max(0, clock.msLeft - spent);
  });

  return {
    seconds: computed(() => (msLeft.value === null ? null : Math.ceil(msLeft.value / 1000))),
    share: computed(() => (msLeft.value ?? 1) / (countdown()?.msTotal ?? 1)),
  };
}

/** "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
