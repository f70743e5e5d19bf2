import { computed, type ComputedRef } from 'vue';
import type { ProjectorView, TeacherView } from '@shared/classroom/views';
import { useSession } from '@renderer/connection/session';
import { minutesAndSeconds, useCountdown } from '@renderer/table/use-countdown';

/** What is left of the class's practice, as "4:05". Null if it is over, or has no set time. */
export function useTimeLeft(view: () => TeacherView | ProjectorView): ComputedRef<string | null> {
  const { seconds } = useCountdown(() => {
    const { practice, paused } = view();
    if (!practice || practice.over || practice.msLeft === null) return null;
    return { msLeft: practice.msLeft, running: !paused };
  }, useSession());
  return computed(() => (seconds.value === null ? null : minutesAndSeconds(seconds.value)));
}
