import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { RoomView } from '@shared/classroom/views';
import { ownPeople } from '@shared/games/teams';
import type { Outcome } from '@shared/outcome';
import type { Update } from '@shared/protocol';
import type { HostMode } from '@shared/protocol/bridge';
import { type Destination, type Farewell, Link, type Role } from './link';
import { forgetTicket, setCurrentTicket, type Ticket } from './tickets';

export type SessionDestination = Ticket | (Destination & { hosting?: HostMode | null });

/** This window's connection to a host, and its ticket. The greeting says if it is to a room. */
export const useSession = defineStore('session', () => {
  const link = shallowRef<Link | null>(null);
  const connection = computed(() => link.value?.state.value ?? 'closed');
  const isRoom = ref(false);
  const role = ref<Role>('player');
  /** How this window is hosting the table or room; null for somebody else's. */
  const hosting = ref<HostMode | null>(null);
  const ticket = shallowRef<Ticket | null>(null);
  /** Why the host sent this device away. Null if it left by itself. */
  const farewell = shallowRef<Farewell | null>(null);
  const tableUpdate = shallowRef<Update | null>(null);
  const roomView = shallowRef<RoomView | null>(null);
  /** When the room's view came, by `performance.now()`. */
  const receivedAt = ref(0);

  function setTicket(next: Ticket | null): void {
    if (next && JSON.stringify(next) === JSON.stringify(ticket.value)) return;
    ticket.value = next;
    setCurrentTicket(next);
  }

  function onTableUpdate(update: Update): void {
    const { table, you } = update;
    const played = you.seats.flatMap((seat) => table.seats[seat] ?? []);
    const names = ownPeople(played, you).map(({ name }) => name);
    const details = { names, isHost: you.host !== null, idle: table.phase !== 'playing' };
    if (ticket.value) setTicket({ ...ticket.value, ...details });
    tableUpdate.value = update;
  }

  function onRoomView(view: RoomView): void {
    receivedAt.value = performance.now();
    roomView.value = view;
    if (!ticket.value) return;
    // A name that has been given up is not offered back.
    if (view.role === 'visitor') forgetTicket(ticket.value.token);
    const names = view.role === 'pupil' ? [view.pupil.name] : [];
    const tableName = view.name || ticket.value.tableName;
    setTicket({ ...ticket.value, tableName, names, isHost: view.role === 'teacher' });
  }

  function reset(): void {
    link.value?.close();
    link.value = tableUpdate.value = roomView.value = hosting.value = farewell.value = null;
    isRoom.value = false;
  }

  /** Closes the connection without sending `leave`. */
  function disconnect(): void {
    reset();
    setTicket(null);
  }

  /** Settles when the first view arrives, or with the reason why none will. */
  function connect(destination: SessionDestination, expected = { room: false }): Promise<Outcome> {
    reset();
    isRoom.value = expected.room;
    role.value = destination.role;
    hosting.value = destination.hosting ?? null;
    ticket.value = 'names' in destination ? destination : null;

    link.value = new Link(destination, {
      onGreeting: ({ room }) => (isRoom.value = room ?? false),
      onWelcome({ address, token, summary: { tableId, name: tableName } }) {
        const place = { tableId, tableName, address, token, hosting: hosting.value };
        setTicket({ ...place, role: role.value, names: [] });
      },
      onTableUpdate,
      onRoomView,
      onFarewell({ cause, why }) {
        const token = ticket.value?.token ?? destination.token;
        const wasHosting = hosting.value !== null;
        disconnect();
        if (!token || wasHosting || cause === 'left') return;
        farewell.value = { cause, why };
        // After an update of the app, the same token may work again.
        if (cause !== 'protocol') forgetTicket(token);
      },
    });
    return link.value.opened;
  }

  return {
    currentLink: (): Link | null => link.value,
    connection,
    isRoom,
    role,
    hosting,
    ticket,
    farewell,
    tableUpdate,
    roomView,
    receivedAt,
    connect,
    disconnect,
  };
});
