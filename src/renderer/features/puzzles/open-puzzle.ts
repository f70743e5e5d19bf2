import { until } from '@vueuse/core';
import { onUnmounted, shallowRef, type ShallowRef, watch } from 'vue';
import type { Slot } from '@shared/library/diary';
import { useNavigation } from '@renderer/ui/navigation';
import { readStored, removeStored, writeStored } from '@renderer/ui/storage';
import { useArrival } from '@renderer/connection/arrival';
import { useHostLink } from '@renderer/connection/host-link';
import { usePeople } from '@renderer/connection/people';
import { useSession } from '@renderer/connection/session';
import { useTable } from '@renderer/connection/table';

const stored = (): Slot | null => readStored<Slot>('tab', 'open-puzzle');
const forget = (): void => removeStored('tab', 'open-puzzle');

/** The puzzle that this tab has open. It lasts as long as the caller, and through a reload. */
export function useOpenPuzzle(): ShallowRef<Slot | null> {
  const slot = shallowRef(stored());
  watch(slot, (now) => (now ? writeStored('tab', 'open-puzzle', now) : forget()));
  onUnmounted(forget);
  return slot;
}

/** After a reload, opens the puzzle again, unless its host has gone or a game has begun. */
export async function returnToPuzzle(): Promise<void> {
  if (!stored()) return;
  const [arrival, hostLink, people, table] = [useArrival(), useHostLink(), usePeople(), useTable()];
  const [navigation, session] = [useNavigation(), useSession()];
  const isAlone = (): boolean =>
    arrival.started && !hostLink.isHeld && session.connection === 'closed';
  await until(() => people.isLoaded || isAlone()).toBe(true);
  if (people.isLoaded && table.view?.table.phase !== 'playing') navigation.open('puzzles');
  else forget();
}
