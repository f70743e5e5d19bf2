import { message, type Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { ServerMessage } from '@shared/protocol';
import { tellRefusal } from './connections';
import type { Journal, Peer } from './ports';

/** Something to do once all that was written before it is on disk, or else if that is lost. */
interface Held {
  saved(): void;
  lost?(): void;
}

/** A change that is not on disk yet, and what has been held back since. */
interface Unsaved {
  undo(): void;
  held: Held[];
}

export interface OutboxOwner {
  /** A flush has failed, and every change that waited for it has been undone. */
  lost(why: Message): void;
  fail(error: unknown): void;
}

/**
 * Holds back all that would tell of a change until its journal has been flushed. Changes go on
 * meanwhile, and share the next flush. With a journal that saves as it writes, nothing is held.
 */
export class Outbox {
  /** Oldest first. */
  private unsaved: Unsaved[] = [];
  private leaving: (() => void)[] = [];
  private isFlushing = false;

  constructor(
    private readonly journal: Pick<Journal<unknown>, 'flush' | 'flushNow'>,
    private readonly owner: OutboxOwner,
  ) {}

  /** Says that the journal has just taken a change. */
  wrote(undo: () => void): void {
    if (!this.journal.flush) return;
    this.unsaved.push({ undo, held: [] });
    if (this.isFlushing) return;
    this.isFlushing = true;
    queueMicrotask(() => void this.flushAll());
  }

  /** Never runs if a change before it is lost. */
  whenSaved(saved: () => void): void {
    this.hold({ saved });
  }

  /** The same peer, which hears of nothing that the disk does not have. */
  guard(peer: Peer): Peer {
    if (!this.journal.flush) return peer;
    return {
      address: peer.address,
      send: (json) => this.hold({ saved: () => peer.send(json), lost: () => retract(peer, json) }),
      dismiss: (cause, why) =>
        this.hold({ saved: () => peer.dismiss(cause, why), lost: () => sendAway(peer) }),
    };
  }

  /** For closing, which cannot wait. */
  flushNow(): void {
    const { unsaved } = this;
    const outcome = this.journal.flushNow?.();
    if (!outcome || unsaved.length === 0) return;
    this.unsaved = [];
    this.settle(unsaved, outcome);
  }

  private hold(held: Held): void {
    const latest = this.unsaved.at(-1);
    if (latest) latest.held.push(held);
    else if (this.leaving.length > 0) this.leaving.push(held.saved);
    else held.saved();
  }

  private async flushAll(): Promise<void> {
    while (this.unsaved.length > 0) {
      const { unsaved } = this;
      const count = unsaved.length;
      await this.journal.flush?.((outcome) => {
        // Later changes were built on the lost ones, and go with them.
        const settled = unsaved.splice(0, outcome.ok ? count : Infinity);
        if (unsaved === this.unsaved) this.settle(settled, outcome);
      });
    }
    this.isFlushing = false;
  }

  private settle(changes: Unsaved[], outcome: Outcome): void {
    const held = changes.flatMap((change) => change.held);
    if (outcome.ok) return this.release(held.map(({ saved }) => saved));
    for (const { undo } of changes.toReversed()) undo();
    this.release([...held.flatMap(({ lost }) => lost ?? []), () => this.owner.lost(outcome.why)]);
  }

  /** In order, so what a listener says meanwhile goes to the back. */
  private release(steps: (() => void)[]): void {
    const isReleasing = this.leaving.length > 0;
    this.leaving.push(...steps);
    if (isReleasing) return;
    for (const step of this.leaving) {
      try {
        step();
      } catch (error) {
        this.owner.fail(error);
      }
    }
    this.leaving = [];
  }
}

/** Says what is still true of a message that told of a lost change. A fresh view will follow. */
function retract(peer: Peer, json: string): void {
  const said = JSON.parse(json) as ServerMessage;
  if (said.type === 'greeting') peer.send(json);
  else if (said.type === 'welcome') sendAway(peer);
  else if (said.type === 'result') tellRefusal(peer, said.id, message('dismissed.cannotSave'));
}

function sendAway(peer: Peer): void {
  peer.dismiss('limit', message('dismissed.cannotSave'));
}
