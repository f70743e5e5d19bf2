import type { EventEmitter } from 'node:events';
import type { Clock } from '@main/runtime/clock';

/** What one client may ask of a host. Past a limit it is turned away, and the others play on. */
export const LIMITS = {
  messageBytes: 16 * 1024,
  /** Messages that are answered as fast as they come, before the steady rate applies. */
  burstMessages: 1000,
  messagesPerSecond: 200,
  /** Messages held back by the rate. A client that waits for its answers never has this many. */
  waitingMessages: 100,
  unsentBytes: 1024 * 1024,
  helloMs: 10_000,
  /** Room for six seats and thirty spectators behind one address, all reconnecting at once. */
  sockets: { perAddress: 80, overall: 240 },
  /** Of those sockets, the ones that are taking a tutorial: each has a table and a bot of its own. */
  tutorials: { perAddress: 36, overall: 72 },
  /** TCP connections of any kind. A browser opens up to six to fetch the page. */
  connections: { perAddress: 320, overall: 960 },
  /** Devices whose progress is remembered for the host's check. The oldest is forgotten. */
  visitors: 64,
} as const;

/** How big one socket's messages may be, and how much may wait to go out on it. */
export type Sizes = Record<'messageBytes' | 'unsentBytes', number>;

/** The host's own socket carries pieces of files, whole games, and years of the score book. */
export const HOST_SIZES: Sizes = { messageBytes: 4 * 2 ** 20, unsentBytes: 64 * 2 ** 20 };

export type Quotas = Record<'sockets' | 'connections', { perAddress: number; overall: number }>;

/** A pupil has two sockets, and a whole class may be behind one address, all reloading at once. */
export function roomQuotas(pupils: number): Quotas {
  const plus = (most: Quotas['sockets'], each: number): Quotas['sockets'] => ({
    perAddress: most.perAddress + each * pupils,
    overall: most.overall + each * pupils,
  });
  return { sockets: plus(LIMITS.sockets, 4), connections: plus(LIMITS.connections, 10) };
}

/** Counts open connections, so that no address can take all the places. */
export class Quota {
  private readonly byAddress = new Map<string, number>();
  private total = 0;

  constructor(private readonly limit: () => { perAddress: number; overall: number }) {}

  /** Holds a place until the connection closes. False if there is none. */
  admit(address: string, connection: EventEmitter): boolean {
    const held = this.byAddress.get(address) ?? 0;
    const most = this.limit();
    if (held >= most.perAddress || this.total >= most.overall) return false;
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

const MS_PER_MESSAGE = 1000 / LIMITS.messagesPerSecond;

/** Runs one client's jobs in order: at once while its burst lasts, then at the steady rate. */
export class Throttle {
  private readonly waiting: (() => void)[] = [];
  private allowance: number = LIMITS.burstMessages;
  private countedAt: number;
  private cancelWait: (() => void) | null = null;

  constructor(private readonly clock: Clock) {
    this.countedAt = clock.now();
  }

  /** False if too many jobs are waiting already. */
  add(job: () => void): boolean {
    if (this.waiting.length >= LIMITS.waitingMessages) return false;
    this.waiting.push(job);
    if (!this.cancelWait) this.drain();
    return true;
  }

  stop(): void {
    this.cancelWait?.();
    this.waiting.length = 0;
  }

  private drain(): void {
    const now = this.clock.now();
    const earned = (now - this.countedAt) / MS_PER_MESSAGE;
    this.allowance = Math.min(LIMITS.burstMessages, this.allowance + earned);
    this.countedAt = now;
    while (this.allowance >= 1 && this.waiting.length > 0) {
      this.allowance--;
      this.waiting.shift()?.();
    }
    this.cancelWait =
      this.waiting.length > 0 ? this.clock.after(MS_PER_MESSAGE, () => this.drain()) : null;
  }
}
