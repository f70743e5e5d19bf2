import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, type ComputedRef, watch } from 'vue';
import { t } from '@shared/i18n';
import { desktop } from './desktop';
import { addressesOf, reachTable, useDiscovery } from './discovery';
import { useHostLink } from './host-link';
import { useRoom } from './room';
import { useSession } from './session';
import { useTable } from './table';

const LOOK_AGAIN_MS = 3000;

/** What to tell somebody whose table is out of reach. */
export function useTrouble(): ComputedRef<{ title: string; advice: string } | undefined> {
  const table = useTable();
  const room = useRoom();
  return computed(() => {
    if (room.view) {
      const lost = room.connection !== 'connected' || table.connection === 'reconnecting';
      const state = room.connection === 'suspended' ? 'suspended' : 'reconnecting';
      return lost ? { title: t(`pupil.${state}`), advice: t(`pupil.${state}.advice`) } : undefined;
    }
    const state = table.view ? table.connection : 'closed';
    if (state === 'connecting' || state === 'connected' || state === 'closed') return undefined;
    return { title: t(`connection.${state}`), advice: t(`connection.${state}.advice`) };
  });
}

/** Reconnects as soon as there is reason to think that it will work. */
export function useQuickReturn(): void {
  const table = useTable();
  const hostLink = useHostLink();
  function reconnect(): void {
    table.reconnect();
    hostLink.reconnect();
  }
  useEventListener(window, 'online', reconnect);
  // The first comes as the page finishes loading, when its socket may be half open.
  useEventListener(window, 'pageshow', ({ persisted }) => persisted && reconnect());
  useEventListener(document, ['visibilitychange', 'resume'], () => {
    if (!document.hidden) reconnect();
  });
}

/** While a desktop's table or room is out of reach, looks for it by id at other addresses. */
export function useTableFollowing(): void {
  if (!desktop) return;
  const session = useSession();
  const discovery = useDiscovery();

  const lostId = computed(() => {
    const { connection, ticket } = session;
    return connection === 'connected' || ticket?.hosting ? undefined : ticket?.tableId;
  });
  const sighting = computed(() => discovery.tables.find(({ tableId }) => tableId === lostId.value));

  async function follow(): Promise<void> {
    if (!sighting.value) return;
    const reached = await reachTable(addressesOf(sighting.value), sighting.value.tableId);
    if (reached.ok && reached.value.tableId === lostId.value)
      session.currentLink()?.reconnect(reached.value.address);
  }

  watch(lostId, (id, _, onCleanup) => id && onCleanup(discovery.look()));
  watch(() => sighting.value && addressesOf(sighting.value).join(), follow);
  useIntervalFn(follow, LOOK_AGAIN_MS);
}
