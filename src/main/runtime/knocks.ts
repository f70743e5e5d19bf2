import { randomInt } from 'node:crypto';
import type { Knock } from '@shared/protocol/door';
import type { Clock } from './clock';

/** Those that were turned away count too, so that nobody can pester the host. */
const MOST = { perAddress: 5, overall: 30 };
/** A knock that is not repeated is dropped. One that has its answer outlasts a phone's sleep. */
const LASTS_MS = { waiting: 10_000, answered: 120_000 };

interface Entry extends Knock {
  address: string;
  isAllowed?: boolean;
  cancelExpiry?(): void;
}

/** Who is asking to be let in, each by a secret that their device made up. Nothing is saved. */
export class Knocks {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  /** Oldest first. */
  waiting(): Knock[] {
    return [...this.entries.values()]
      .filter(({ isAllowed }) => isAllowed === undefined)
      .map(({ number, wasRemoved }) => ({ number, wasRemoved }));
  }

  isAllowed(secret = ''): boolean {
    return this.entries.get(secret)?.isAllowed === true;
  }

  /** Begins a knock or keeps it going. Gives nothing if there are too many. */
  knock(secret: string, address: string, wasRemoved: boolean): Readonly<Entry> | undefined {
    const known = this.entries.get(secret);
    if (known) {
      if (known.isAllowed === undefined) this.keep(secret, known, LASTS_MS.waiting);
      return known;
    }
    const all = [...this.entries.values()];
    const own = all.filter((entry) => entry.address === address);
    if (own.length >= MOST.perAddress || all.length >= MOST.overall) return undefined;

    let number: number;
    do number = randomInt(10, 100);
    while (all.some((entry) => entry.number === number));
    const entry = { number, address, wasRemoved };
    this.keep(secret, entry, LASTS_MS.waiting);
    this.onChange();
    return entry;
  }

  /** Returns whether that knock is still there. */
  answer(number: number, isAllowed: boolean): boolean {
    const found = [...this.entries].find(([, entry]) => entry.number === number);
    if (!found) return false;
    const [secret, entry] = found;
    entry.isAllowed = isAllowed;
    this.keep(secret, entry, LASTS_MS.answered);
    this.onChange();
    return true;
  }

  end(secret = ''): void {
    this.entries.get(secret)?.cancelExpiry?.();
    if (this.entries.delete(secret)) this.onChange();
  }

  clear(): void {
    for (const secret of this.entries.keys()) this.end(secret);
  }

  private keep(secret: string, entry: Entry, ms: number): void {
    entry.cancelExpiry?.();
    entry.cancelExpiry = this.clock.after(ms, () => this.end(secret));
    this.entries.set(secret, entry);
  }
}
