import type { FoundTable, HeardTable } from '@shared/discovery';
import { isOnNetworkOf, type Adapter } from './adapters';
import type { Sighting } from './records';

export const ASK_EVERY_MS = 2000;
/** Three questions in a row have gone unanswered. */
const FORGET_AFTER_MS = 3.5 * ASK_EVERY_MS;
/** One has: the host may have moved to a new address. */
const DOUBT_AFTER_MS = 1.25 * ASK_EVERY_MS;

/** Anybody can send records, so the list has bounds. */
export const MAX_TABLES = 100;
export const MAX_ADDRESSES = 8;

interface Entry {
  summary: HeardTable;
  port: number;
  /** When each address was last heard of. */
  heardAt: Map<string, number>;
}

/** The tables that have been heard of lately, each once, however many adapters heard it. */
export class TableList {
  private readonly entries = new Map<string, Entry>();

  note({ summary, port, addresses, leaving }: Sighting, now: number): void {
    const known = this.entries.get(summary.tableId);
    if (!known && this.entries.size >= MAX_TABLES) return;
    const heardAt = known?.heardAt ?? new Map<string, number>();
    for (const address of addresses) {
      if (leaving) heardAt.delete(address);
      else if (heardAt.has(address) || heardAt.size < MAX_ADDRESSES) heardAt.set(address, now);
    }
    this.entries.set(summary.tableId, { summary, port, heardAt });
  }

  /** By name, so that rows stay put. `adapters` are this computer's, likeliest first. */
  present(adapters: Adapter[], now: number): FoundTable[] {
    this.forgetSilent(now);
    return [...this.entries.values()]
      .map(({ summary, port, heardAt }) => {
        const distance = ([address, at]: [string, number]): number => {
          if (now - at > DOUBT_AFTER_MS) return adapters.length + 1;
          const shared = adapters.findIndex((adapter) => isOnNetworkOf(adapter, address));
          return shared === -1 ? adapters.length : shared;
        };
        const nearestFirst = [...heardAt].sort((a, b) => distance(a) - distance(b));
        return { ...summary, port, addresses: nearestFirst.map(([address]) => address) };
      })
      .sort((a, b) => a.name.localeCompare(b.name) || a.tableId.localeCompare(b.tableId));
  }

  private forgetSilent(now: number): void {
    for (const [tableId, { heardAt }] of this.entries) {
      for (const [address, at] of heardAt) if (now - at > FORGET_AFTER_MS) heardAt.delete(address);
      if (heardAt.size === 0) this.entries.delete(tableId);
    }
  }
}
