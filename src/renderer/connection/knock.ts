import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { TableSummary } from '@shared/protocol';
import { openLine, type Line } from './line';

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
export function knock(addresses: string[], tableId?: string): Promise<Outcome<ReachedTable>> {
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
