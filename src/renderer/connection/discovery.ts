import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { hostAndPort } from '@shared/protocol/address';
import { message, t } from '@shared/i18n';
import { refuse, refuseWith, succeed, type Outcome } from '@shared/outcome';
import type { Discovery, FoundTable, TableSummary } from '@shared/protocol';
import { desktop } from './desktop';
import { openSocket, type Socket } from './socket';

/** Each as `host:port`, likeliest first. */
export function addressesOf(table: FoundTable): string[] {
  return table.addresses.map((host) => hostAndPort(host, table.port));
}

/** The tables on the network, for as long as somebody is looking. */
export const useDiscovery = defineStore('discovery', () => {
  /** Null until the first report. */
  const report = shallowRef<Discovery | null>(null);
  const tables = computed(() => report.value?.tables ?? []);
  let subscribers = 0;
  let unsubscribe: (() => void) | undefined;

  /** Returns the function that stops looking. */
  function look(): () => void {
    if (subscribers++ === 0) unsubscribe = desktop?.onDiscovery((next) => (report.value = next));
    return () => {
      if (--subscribers > 0) return;
      unsubscribe?.();
      report.value = null;
    };
  }

  return { report, tables, look };
});

export interface ReachedTable extends TableSummary {
  /** As `host:port`. */
  address: string;
}

/** How long each address has to answer before the next is tried beside it. */
const HEAD_START_MS = 200;

/**
 * Finds the first of a table's addresses that answers, and reads its greeting without joining.
 * With `tableId`, other tables do not count.
 */
export function reachTable(addresses: string[], tableId?: string): Promise<Outcome<ReachedTable>> {
  if (addresses.length === 0) return Promise.resolve(refuse('connection.noAddress'));
  return new Promise((resolve) => {
    const sockets: Socket[] = [];
    const timers = addresses.map((address, index) =>
      setTimeout(() => sockets.push(tryAddress(address)), index * HEAD_START_MS),
    );
    let untried = addresses.length;
    const anyOf = addresses.reduce((first, second) =>
      t('connection.eitherAddress', { first, second }),
    );
    let why = message('connection.noAnswer', { address: anyOf });

    function finish(outcome: Outcome<ReachedTable>): void {
      timers.forEach(clearTimeout);
      for (const socket of sockets) socket.close();
      resolve(outcome);
    }

    function fail(): void {
      if (--untried <= 0) finish(refuseWith(why));
    }

    function tryAddress(address: string): Socket {
      const socket = openSocket(address, {
        onLost: fail,
        onMessage(received) {
          socket.close();
          if (received.type === 'greeting' && (tableId ?? received.tableId) === received.tableId) {
            return finish(succeed({ ...received, address }));
          }
          if (received.type === 'farewell') why = received.why;
          fail();
        },
      });
      return socket;
    }
  });
}
