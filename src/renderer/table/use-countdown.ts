import { computed, type ComputedRef, onScopeDispose, shallowRef, watch } from 'vue';
import type { Countdown } from '@shared/protocol/views';
import { useTable } from '@renderer/connection/table';

export interface TimeLeft {
  /** Rounded up; null with no countdown. */
  seconds: ComputedRef<number | null>;
  /** From 1 down to 0. */
  share: ComputedRef<number>;
}

type Clock = Pick<Countdown, 'msLeft' | 'running'> & Partial<Countdown>;

/** Runs the host's countdown on from when it arrived. The time of day plays no part. */
export function useCountdown(
  countdown: () => Clock | null | undefined,
  source: { receivedAt: number } = useTable(),
): TimeLeft {
  const msLeft = shallowRef<number | null>(null);
  let timer: number | undefined;

  /** Wakes only when the seconds change, since every frame costs battery. */
  function tick(): void {
    clearTimeout(timer);
    const clock = countdown();
    const spent = clock?.running ? performance.now() - source.receivedAt : 0;
    msLeft.value = clock ? Math.max(0, clock.msLeft - spent) : null;
    if (!clock?.running || !msLeft.value) return;
    timer = window.setTimeout(tick, Math.ceil(msLeft.value % 1000) || 1000);
  }

  watch([countdown, () => source.receivedAt], tick, { immediate: true });
  onScopeDispose(() => clearTimeout(timer));

  return {
    seconds: computed(() => (msLeft.value === null ? null : Math.ceil(msLeft.value / 1000))),
    share: computed(() => (msLeft.value ?? 1) / (countdown()?.msTotal ?? 1)),
  };
}

/** "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
