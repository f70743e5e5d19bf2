import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, type ComputedRef, watch } from 'vue';
import { desktop } from './desktop';
import { addressesOf, reachTable, useDiscovery } from './discovery';
import { useTable } from './table';
import type { ConnectionState } from './table-link';

const LOOK_AGAIN_MS = 3000;

interface Trouble {
  title: string;
  advice: string;
}

const TROUBLES: Partial<Record<ConnectionState, Trouble>> = {
  reconnecting: {
    title: 'Reconnecting…',
    advice: 'The table is not answering. Your place is kept.',
  },
  suspended: {
    title: 'The host has saved the game and left',
    advice: 'Stay here to carry on when they are back.',
  },
  displaced: {
    title: 'A different table is here now',
    advice: 'Leave to join it, or wait for the host to open yours again.',
  },
};

/** What to tell somebody whose table is out of reach. */
export function useTrouble(): ComputedRef<Trouble | undefined> {
  const table = useTable();
  return computed(() => (table.view ? TROUBLES[table.connection] : undefined));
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
