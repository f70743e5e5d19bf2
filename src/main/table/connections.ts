import type { Action } from '@shared/protocol/client-messages';
import { questionFor } from '@shared/protocol/asked';
import type { MatchView } from '@shared/protocol/views';
import { message } from '@shared/i18n';
import type { Channel, Client, Farewell } from '@main/runtime/channel';
import { newId } from '@main/runtime/tokens';
import {
  holdsSeat,
  HOST_ID,
  type Presence,
  type Context,
  type SharedDraft,
  type TableState,
} from './state';
import { matchView, seatsOf, type Viewer } from './views';

export type Connection = Client & Viewer;

const MOST_REFUSED_NAMES = 8;

/** Who is at a table just now. */
export class Connections implements Presence {
  refusedNames: { id: string; name: string }[] = [];
  private readonly addresses = new Map<string, string>();

  constructor(private readonly channel: Channel<Connection, Action>) {}

  private get all(): Set<Connection> {
    return this.channel.clients;
  }

  noteAddress({ memberId, peer }: Connection): void {
    this.addresses.set(memberId, peer.address);
  }

  addressOf(memberId: string): string | null {
    return this.addresses.get(memberId) ?? null;
  }

  /** Returns whether the name is new to the list. */
  noteRefusedName(name: string): boolean {
    if (this.refusedNames.some((refused) => refused.name === name)) return false;
    this.refusedNames = [...this.refusedNames, { id: newId(), name }].slice(-MOST_REFUSED_NAMES);
    return true;
  }

  isConnected(memberId: string): boolean {
    for (const each of this.all) if (each.memberId === memberId && !each.isScreen) return true;
    return false;
  }

  isUncovered(seat: number): boolean {
    return [...this.all].some(({ uncovered }) => uncovered === seat);
  }

  isReading(memberId: string): boolean {
    return [...this.all].some((each) => each.memberId === memberId && each.reading);
  }

  draftOf(memberId: string): SharedDraft | undefined {
    return [...this.all].findLast((each) => each.memberId === memberId && each.draft)?.draft;
  }

  /** How many connections only watch, the host's own aside. */
  watching(state: TableState): number {
    return [...this.all].filter(
      ({ memberId, isScreen }) => memberId !== HOST_ID && (isScreen || !holdsSeat(state, memberId)),
    ).length;
  }

  /** Sends away those whom the table no longer knows, or could not save. */
  dismissStrangers({ members }: TableState): void {
    const tokens = new Map(members.map(({ id, token }) => [id, token]));
    for (const memberId of this.addresses.keys()) {
      if (!tokens.has(memberId)) this.addresses.delete(memberId);
    }
    for (const connection of this.all) {
      // A room gives a member a new token when they change device. Only the host has two.
      const { memberId, token } = connection;
      if (memberId === HOST_ID || tokens.get(memberId) === token) continue;
      const farewell: Farewell = this.channel.isWelcomed(connection)
        ? { cause: 'removed', why: message('dismissed.removed') }
        : { cause: 'limit', why: message('dismissed.cannotSave') };
      this.channel.dismiss(connection, farewell);
    }
  }

  /** Hides a shared device's hand once that seat has had its go, or another is asked something. */
  lowerCovers(context: Context, before: MatchView | null): void {
    for (const connection of this.all) {
      const seat = connection.uncovered;
      if (seat === null) continue;
      const now = context.state.match && matchView(context, []);
      const own = seatsOf(context, connection);
      const changesHands = own.some((each) => {
        const question = questionFor(now, each);
        if (question === questionFor(before, each)) return false;
        return each === seat ? question === null : question !== null;
      });
      if (changesHands || now?.id !== before?.id || !own.includes(seat))
        connection.uncovered = null;
    }
  }
}
