import { useTimeoutPoll } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import type { NetworkCheck } from '@shared/network-check';
import { useTable } from '@renderer/session/table';

const ASK_EVERY_MS = 1000;

/** The host's check, kept up to date. Null for a guest, and while the table is out of reach. */
export function useNetworkCheck(): Ref<NetworkCheck | null> {
  const table = useTable();
  const check = shallowRef<NetworkCheck | null>(null);

  async function ask(): Promise<void> {
    const answer = table.view?.you.host ? await table.ask({ type: 'check-network' }) : null;
    check.value = answer?.ok ? answer.value : null;
  }

  useTimeoutPoll(ask, ASK_EVERY_MS, { immediateCallback: true });
  return check;
}
