import type { EventEmitter } from 'node:events';

/** Counts open connections, so that no address can take all the places. */
export class Quota {
  private readonly byAddress = new Map<string, number>();
  private total = 0;

  constructor(private readonly most: { perAddress: number; overall: number }) {}

  /** Holds a place until the connection closes. False if there is none. */
  admit(address: string, connection: EventEmitter): boolean {
    const held = this.byAddress.get(address) ?? 0;
    if (held >= this.most.perAddress || this.total >= this.most.overall) return false;
    this.count(address, 1);
    connection.once('close', () => this.count(address, -1));
    return true;
  }

  private count(address: string, change: number): void {
    const held = (this.byAddress.get(address) ?? 0) + change;
    if (held === 0) this.byAddress.delete(address);
    else this.byAddress.set(address, held);
    this.total += change;
  }
}
