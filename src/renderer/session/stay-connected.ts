import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, type ComputedRef, watch } from 'vue';
import { t } from '@shared/messages';
import { desktop } from './desktop';
import { addressesOf, reachTable, useDiscovery } from './discovery';
import { useTable } from './table';

const LOOK_AGAIN_MS = 3000;

/** What to tell somebody whose table is out of reach. */
export function useTrouble(): ComputedRef<{ title: string; advice: string } | undefined> {
  const table = useTable();
  return computed(() => {
    const state = table.view ? table.connection : 'closed';
    if (state === 'connecting' || state === 'connected' || state === 'closed') return undefined;
    return { title: t(`connection.${state}`), advice: t(`connection.${state}.advice`) };
  });
}

/** Reconnects as soon as there is reason to think that it will work. */
export function useQuickReturn(): void {
  const table = useTable();
  useEventListener(window, ['online', 'pageshow'], () => table.redial());
  useEventListener(document, ['visibilitychange', 'resume'], () => {
    if (!document.hidden) table.redial();
  });
}

/** While a desktop's table is out of reach, looks for it by id at other addresses. */
export function useTableFollowing(): void {
  if (!desktop) return;
  const table = useTable();
  const discovery = useDiscovery();

  const lostId = computed(() =>
    table.connection === 'connected' || table.hosting ? undefined : table.ticket?.tableId,
  );
  const sighting = computed(() => discovery.tables.find(({ tableId }) => tableId === lostId.value));

  async function follow(): Promise<void> {
    if (!sighting.value) return;
    const reached = await reachTable(addressesOf(sighting.value), sighting.value.tableId);
    if (reached.ok && reached.value.tableId === lostId.value) table.redial(reached.value.address);
  }

  watch(lostId, (id, _, onCleanup) => id && onCleanup(discovery.look()));
  watch(() => sighting.value && addressesOf(sighting.value).join(), follow);
  useIntervalFn(follow, LOOK_AGAIN_MS);
}
