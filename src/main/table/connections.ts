import type { Hello } from '@shared/protocol/client-messages';
import { DEFAULT_LANGUAGE, type Language, type LanguageId, languageOf } from '@shared/languages';
import { message, type Message, told } from '@shared/i18n';
import type { FarewellCause, ServerMessage } from '@shared/protocol';
import type { Peer } from './ports';
import { newId } from '@main/runtime/tokens';
import { gameOf, holdsSeat, HOST_ID, type Presence, type Context, type TableState } from './state';
import { seatsOf, type Viewer } from './views';

export interface Connection extends Viewer, Pick<Hello, 'languages' | 'patches'> {
  peer: Peer;
  /** The one that it came with, or was given. */
  token: string;
  welcomed: boolean;
}

const MOST_REFUSED_NAMES = 8;

/** A released client names no languages. */
export function canShow({ languages }: Pick<Hello, 'languages'>, id: LanguageId): boolean {
  return languages?.includes(id) ?? id === DEFAULT_LANGUAGE.id;
}

/** Sent with the cause `protocol`, for which a released desktop keeps its way back to the seat. */
export function mustUpdate({ name }: Language): Message {
  return message('dismissed.newLanguage', { language: name });
}

export function tell(peer: Peer, news: ServerMessage): void {
  peer.send(JSON.stringify(news));
}

export function tellRefusal(peer: Peer, id: string | null, why: Message): void {
  tell(peer, { type: 'result', id, ok: false, ...told(why) });
}

/** The connections that have been let in. */
export class Connections implements Presence {
  readonly all = new Set<Connection>();
  refusedNames: { id: string; name: string }[] = [];
  private readonly addresses = new Map<string, string>();

  add(connection: Connection): void {
    this.all.add(connection);
    this.addresses.set(connection.memberId, connection.peer.address);
  }

  addressOf(memberId: string): string | null {
    return this.addresses.get(memberId) ?? null;
  }

  /** Returns whether the host has yet to hear of it. */
  noteRefusedName(name: string): boolean {
    if (this.refusedNames.some((refused) => refused.name === name)) return false;
    this.refusedNames = [...this.refusedNames, { id: newId(), name }].slice(-MOST_REFUSED_NAMES);
    return true;
  }

  isConnected(memberId: string): boolean {
    for (const each of this.all) if (each.memberId === memberId && !each.isScreen) return true;
    return false;
  }

  cannotShow(memberId: string, language: LanguageId): boolean {
    return [...this.all].some((each) => each.memberId === memberId && !canShow(each, language));
  }

  isUncovered(seat: number): boolean {
    return [...this.all].some(({ uncovered }) => uncovered === seat);
  }

  isReading(memberId: string): boolean {
    return [...this.all].some((each) => each.memberId === memberId && each.reading);
  }

  /** How many connections only watch, the host's own aside. */
  watching(state: TableState): number {
    return [...this.all].filter(
      ({ memberId, isScreen }) => memberId !== HOST_ID && (isScreen || !holdsSeat(state, memberId)),
    ).length;
  }

  dismiss(connection: Connection, cause: FarewellCause, why: Message): void {
    this.all.delete(connection);
    connection.peer.dismiss(cause, why);
  }

  /** Sends away those whom the table no longer knows or suits, and welcomes those who are new. */
  welcomeAndDismiss({ members, rules }: TableState): void {
    const language = languageOf(rules);
    const tokens = new Map(members.map(({ id, token }) => [id, token]));
    for (const memberId of this.addresses.keys()) {
      if (!tokens.has(memberId)) this.addresses.delete(memberId);
    }
    for (const connection of this.all) {
      // A room gives a member a new token when they change device. Only the host has two.
      const { memberId, token } = connection;
      const isMember = memberId === HOST_ID || tokens.get(memberId) === token;
      if (!canShow(connection, language.id)) {
        this.dismiss(connection, 'protocol', mustUpdate(language));
      } else if (isMember && !connection.welcomed) {
        tell(connection.peer, { type: 'welcome', token });
      } else if (!isMember && connection.welcomed) {
        this.dismiss(connection, 'removed', message('dismissed.removed'));
      } else if (!isMember) {
        this.dismiss(connection, 'limit', message('dismissed.cannotSave'));
      }
    }
  }

  /** Hides a shared device's hand as soon as that seat has had its go, or another's go has come. */
  lowerCovers(context: Context, before: TableState): void {
    const { state } = context;
    for (const connection of this.all) {
      const seat = connection.uncovered;
      if (seat === null) continue;
      const own = seatsOf(context, connection);
      const hasMovedOn = own.some((each) => isAwaited(state, each) !== isAwaited(before, each));
      const stays =
        state.match?.id === before.match?.id &&
        own.includes(seat) &&
        (isAwaited(state, seat) || !hasMovedOn);
      if (!stays) connection.uncovered = null;
    }
  }
}

function isAwaited(state: TableState, seat: number): boolean {
  return state.match !== null && gameOf({ state }).awaited(state.match.cards).seats.includes(seat);
}
