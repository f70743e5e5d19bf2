import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { hostAndPort } from '@shared/address';
import type { Discovery, FoundTable } from '@shared/discovery';
import { desktop } from './desktop';

/** Each as `host:port`, likeliest first. */
export function addressesOf(table: FoundTable): string[] {
  return table.addresses.map((host) => hostAndPort(host, table.port));
}

/** The tables on the network, for as long as somebody is looking. */
export const useDiscovery = defineStore('discovery', () => {
  /** Null until the first report. */
  const report = shallowRef<Discovery | null>(null);
  const tables = computed(() => report.value?.tables ?? []);
  let lookers = 0;
  let unsubscribe: (() => void) | undefined;

  /** Returns the function that stops looking. */
  function look(): () => void {
    if (lookers++ === 0) unsubscribe = desktop?.onDiscovery((next) => (report.value = next));
    return () => {
      if (--lookers > 0) return;
      unsubscribe?.();
      report.value = null;
    };
  }

  return { report, tables, look };
});
