import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { hostAndPort } from '@shared/protocol/address';
import { message, t } from '@shared/i18n';
import { refuse, refuseWith, succeed, type Outcome } from '@shared/outcome';
import type { FoundTable, TableSummary } from '@shared/protocol';
import { useHostLink } from './host-link';
import { openSocket, type Socket } from './socket';

/** Each as `host:port`, likeliest first. */
export function addressesOf(table: FoundTable): string[] {
  return table.addresses.map((host) => hostAndPort(host, table.port));
}

/** The tables on the network, for as long as somebody is looking. */
export const useDiscovery = defineStore('discovery', () => {
  const hostLink = useHostLink();
  /** Null until the first report. */
  const report = computed(() => hostLink.view?.nearby ?? null);
  const tables = computed(() => report.value?.tables ?? []);
  const lookers = ref(0);

  // The host forgets with each socket.
  watch(
    () => lookers.value > 0 && hostLink.isConnected,
    (on) => hostLink.call({ type: 'look-nearby', on }),
  );

  /** Returns the function that stops looking. */
  function look(): () => void {
    lookers.value++;
    return () => void lookers.value--;
  }

  return { report, tables, look };
});

export interface ReachedTable extends TableSummary {
  /** As `host:port`. */
  address: string;
  hostId?: string;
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
