import type { FoundTable, HeardTable } from '@shared/protocol';
import { isOnNetworkOf, type Adapter } from './adapters';
import type { Sighting } from './records';

/** A crashed host says no goodbye, so one that has been silent this long is asked after. */
const OVERDUE_AFTER_MS = 6000;
/** By now at least three questions have gone unanswered. */
const FORGET_AFTER_MS = 9500;
/** Older tables answer along with an overdue one, so that one question comes to serve for all. */
const FRESH_MS = OVERDUE_AFTER_MS / 2;
/** An address that lags this far behind a table's others may be one that the host has left. */
const DOUBT_AFTER_MS = 2500;

/** Anybody can send records, so the list has bounds. */
export const MAX_TABLES = 100;
export const MAX_ADDRESSES = 8;

interface Entry {
  summary: HeardTable;
  port: number;
  /** When each address was last heard of. */
  heardAt: Map<string, number>;
}

/** How long a table's most silent address has been so. */
interface Age {
  tableId: string;
  ageMs: number;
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

  hasOverdue(now: number): boolean {
    return this.ages(now).some(({ ageMs }) => ageMs >= OVERDUE_AFTER_MS);
  }

  /** The tables that need not answer a question. */
  justHeard(now: number): Age[] {
    return this.ages(now).filter(({ ageMs }) => ageMs < FRESH_MS);
  }

  /** By name, so that rows stay put. `adapters` are this computer's, likeliest first. */
  present(adapters: Adapter[], now: number): FoundTable[] {
    this.forgetSilent(now);
    return [...this.entries.values()]
      .map(({ summary, port, heardAt }) => {
        const latest = Math.max(...heardAt.values());
        const distance = ([address, at]: [string, number]): number => {
          if (latest - at > DOUBT_AFTER_MS) return adapters.length + 1;
          const shared = adapters.findIndex((adapter) => isOnNetworkOf(adapter, address));
          return shared === -1 ? adapters.length : shared;
        };
        const nearestFirst = [...heardAt].sort((a, b) => distance(a) - distance(b));
        return { ...summary, port, addresses: nearestFirst.map(([address]) => address) };
      })
      .sort((a, b) => a.name.localeCompare(b.name) || a.tableId.localeCompare(b.tableId));
  }

  private ages(now: number): Age[] {
    return [...this.entries].map(([tableId, { heardAt }]) => ({
      tableId,
      ageMs: now - Math.min(now, ...heardAt.values()),
    }));
  }

  private forgetSilent(now: number): void {
    for (const [tableId, { heardAt }] of this.entries) {
      for (const [address, at] of heardAt) if (now - at > FORGET_AFTER_MS) heardAt.delete(address);
      if (heardAt.size === 0) this.entries.delete(tableId);
    }
  }
}
