import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { hostAndPort } from '@shared/address';
import type { Discovery, FoundTable } from '@shared/discovery';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { PROTOCOL_VERSION, SILENCE_MS, type TableSummary } from '@shared/protocol';
import { servingAddress } from './arrival';
import { desktop } from './desktop';
import { openLine, type Line } from './table-link';
import type { Ticket } from './tickets';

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
  return new Promise((resolve) => {
    const lines: Line[] = [];
    const timers = addresses.map((address, index) =>
      setTimeout(() => lines.push(tryAddress(address)), index * HEAD_START_MS),
    );
    let untried = addresses.length;
    let reason = `No table answered at ${addresses.join(' or ')}.`;

    function finish(outcome: Outcome<ReachedTable>): void {
      timers.forEach(clearTimeout);
      for (const line of lines) line.hangUp();
      resolve(outcome);
    }

    function fail(): void {
      if (--untried <= 0) finish(refuse(reason));
    }

    function tryAddress(address: string): Line {
      const line = openLine(address, {
        onLost: fail,
        onMessage(message) {
          line.hangUp();
          if (message.type === 'greeting' && (tableId ?? message.tableId) === message.tableId) {
            return finish(succeed({ ...message, address }));
          }
          if (message.type === 'farewell') reason = message.reason;
          fail();
        },
      });
      return line;
    }

    if (addresses.length === 0) finish(refuse('That table gave no address.'));
  });
}

/** Whether the table that served this page still answers over HTTP. */
export async function isPageServed(): Promise<boolean> {
  if (servingAddress() === null) return false;
  const signal = AbortSignal.timeout(SILENCE_MS);
  const response = await fetch('/', { method: 'HEAD', cache: 'no-store', signal }).catch(
    () => null,
  );
  return response?.ok ?? false;
}

/**
 * The ticket with the names of the seats that it holds now, or as it was if the table does not
 * say. It asks as a table view, which brings nobody back to a seat.
 */
export function checkTicket(ticket: Ticket): Promise<Ticket> {
  const { address, tableId, token } = ticket;
  return new Promise((resolve) => {
    function finish(names: string[]): void {
      line.hangUp();
      resolve({ ...ticket, names });
    }

    const line = openLine(address, {
      onLost: () => finish(ticket.names),
      onMessage(message) {
        if (message.type === 'greeting') {
          if (message.tableId !== tableId) return finish([]);
          line.send({ type: 'hello', protocol: PROTOCOL_VERSION, tableId, token, role: 'screen' });
        } else if (message.type === 'update') {
          const held = message.table.seats.filter((seat) => seat.memberId === message.you.memberId);
          finish(held.map(({ name }) => name));
        } else if (message.type === 'farewell') {
          const gone = message.cause === 'unknown-token' || message.cause === 'removed';
          finish(gone ? [] : ticket.names);
        }
      },
    });
  });
}
