import { bareSecret, isSecretFor } from '@shared/protocol/bound-secrets';
import { ownPeople } from '@shared/games/teams';
import type { Seating } from '@shared/protocol/bridge';
import { readStored, writeStored } from '@renderer/ui/storage';
import { keepTypedNames, typedNames } from '@renderer/ui/typed-names';
import { desktop } from './desktop';
import { type Farewell, Link, type Role } from './link';

/** The way back to a place at a table. */
export interface Ticket extends Seating {
  role: Role;
  /** Who it seats, to offer it back by name. */
  names: string[];
  /** It has the host's powers, and so is worth keeping even with no seat. */
  isHost?: boolean;
  /** No game was under way when the table was last seen, so it is not worth waiting for. */
  idle?: boolean;
}

/** The farewells after which a ticket is of no use. */
const PLACE_GONE: Farewell['cause'][] = ['wrong-table', 'unknown-token', 'removed'];

/** Enough for the games that a family has saved for another week. */
const MOST_TICKETS = 20;

export function pastTickets(): Ticket[] {
  return (typedNames().tickets ?? readStored('device', 'tickets') ?? []) as Ticket[];
}

function keepTickets(tickets: Ticket[]): void {
  // A copy, since a reactive object cannot cross the bridge.
  const isKept = keepTypedNames({ tickets: JSON.parse(JSON.stringify(tickets)) });
  if (!isKept) writeStored('device', 'tickets', tickets);
}

export function holdsPlace({ names, isHost = false }: Ticket): boolean {
  return names.length > 0 || isHost;
}

/** The seats that this device has held at a table, in any tab, newest first. */
export function ticketsFor(tableId: string, hostId?: string): Ticket[] {
  const isThisHosts = ({ token }: Ticket): boolean => !hostId || isSecretFor(hostId, token);
  return pastTickets().filter((ticket) => ticket.tableId === tableId && isThisHosts(ticket));
}

/** A ticket that a release stored is the same ticket once it has been bound to its host. */
function ticketsBut(token: string): Ticket[] {
  return pastTickets().filter((ticket) => bareSecret(ticket.token) !== bareSecret(token));
}

export function forgetTicket(token: string): void {
  keepTickets(ticketsBut(token));
}

/** The place that this window or tab had before it was reloaded. */
export async function currentTicket(): Promise<Ticket | null> {
  if (!desktop) return readStored<Ticket>('tab', 'ticket') ?? history.state?.ticket ?? null;
  const seating = await desktop.seating();
  const known = pastTickets().find(({ token }) => token === seating?.token);
  return seating && { role: 'player', names: [], ...known, ...seating };
}

/** Each tab has its own place, so that two tabs can be two people. */
export function setCurrentTicket(ticket: Ticket | null): void {
  if (ticket && holdsPlace(ticket) && !ticket.hosting) {
    keepTickets([ticket, ...ticketsBut(ticket.token)].slice(0, MOST_TICKETS));
  }
  if (!desktop) {
    writeStored('tab', 'ticket', ticket);
    // The tab's history outlasts a reload even where storage is turned off. Closing a dialog
    // goes back to an older entry, which must not bring back an older ticket.
    const stamp = (): void => history.replaceState({ ...history.state, ticket }, '');
    stamp();
    globalThis.onpopstate = stamp;
  } else if (!ticket) {
    void desktop.setSeating(null);
  } else if (!ticket.hosting) {
    const { tableId, tableName, address, token } = ticket;
    void desktop.setSeating({ tableId, tableName, address, token, hosting: null });
  }
}

/**
 * The ticket with the names of the seats that it holds now, or as it was if the table does not
 * say. It asks as a screen, which brings nobody back to a seat.
 */
export function checkTicket(ticket: Ticket): Promise<Ticket> {
  const { address, tableId, token } = ticket;
  return new Promise((resolve) => {
    function finish(names: string[]): void {
      link.close();
      resolve({ ...ticket, names });
    }

    const link = new Link(
      { address, tableId, token, role: 'screen' },
      {
        onTableUpdate({ table, you }) {
          finish(ownPeople(table.seats, you).map(({ name }) => name));
        },
        onFarewell: ({ cause }) => finish(PLACE_GONE.includes(cause) ? [] : ticket.names),
      },
      { reconnects: false },
    );
  });
}
