import { type ShallowRef, shallowRef } from 'vue';
import { t } from '@shared/i18n';
import type { Progress } from '@shared/library/progress';
import { useArrival } from '@renderer/connection/arrival';
import { callOwn } from '@renderer/connection/api';

/** The progress of whoever Play now would seat. Null until it is known, and for a new player. */
export function useOwnProgress(): ShallowRef<Progress | null> {
  const progress = shallowRef<Progress | null>(null);
  const name = useArrival().name || t('arrival.player');
  void callOwn({ type: 'player-progress', who: { name } }).then((found) => {
    if (found.ok && Object.keys(found.value.byGame).length > 0) progress.value = found.value;
  });
  return progress;
}
