import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { say } from '@shared/i18n';
import { refuse, refuseWith, succeed, type Outcome } from '@shared/outcome';
import { tablePath, type RoomAnswers } from '@shared/protocol';
import type { RoomAction } from '@shared/classroom/actions';
import type { RoomView, TablePass } from '@shared/classroom/views';
import { useNotices } from '@renderer/ui/notices';
import { oncePerPress } from './line';
import { useTable } from './table';
import { TableLink, type ConnectionState, type Destination } from './table-link';
import { forgetTicket, setCurrentTicket, type Ticket } from './tickets';

type RoomQuery = Extract<RoomAction, { type: keyof RoomAnswers }>;
type RoomCommand = Exclude<RoomAction, RoomQuery>;
type RoomDestination = Omit<Destination, 'role'> & Partial<Pick<Ticket, 'role' | 'hosting'>>;

const KNOCK_AGAIN_MS = 2000;

/** This device's place in a class: a visitor's, a pupil's, the teacher's or the projector's. */
export const useRoom = defineStore('room', () => {
  const table = useTable();
  const view = shallowRef<RoomView | null>(null);
  const connection = ref<ConnectionState>('closed');
  const ticket = shallowRef<Ticket | null>(null);
  /** The table that the teacher is looking in on. */
  const watched = shallowRef<TablePass | null>(null);
  const pass = computed(() => (view.value?.role === 'pupil' ? view.value.pass : watched.value));
  /** The teacher has taken this pupil's attention from their table. */
  const interrupted = computed(
    () => view.value?.role === 'pupil' && (view.value.paused || view.value.dictation !== null),
  );
  let link: TableLink | null = null;

  function holdTicket(next: Ticket | null): void {
    if (JSON.stringify(next) === JSON.stringify(ticket.value)) return;
    ticket.value = next;
    setCurrentTicket(next);
  }

  function receive(next: RoomView): void {
    view.value = next;
    if (!ticket.value) return;
    // A name that has been given up is not offered back.
    if (next.role === 'visitor') forgetTicket(ticket.value.token);
    const names = next.role === 'pupil' ? [next.pupil.name] : [];
    holdTicket({ ...ticket.value, names, isHost: next.role === 'teacher' });
  }

  /** Lets go of the room without telling it. */
  function disconnect(): void {
    link?.close();
    link = view.value = watched.value = null;
    holdTicket(null);
  }

  /** Settles when the first view arrives, or with the reason why none will. */
  function connect(destination: RoomDestination | Ticket): Promise<Outcome> {
    const { role = 'player', hosting = null } = destination;
    link?.close();
    view.value = watched.value = table.farewell = null;
    ticket.value = 'names' in destination ? destination : null;
    connection.value = 'connecting';

    return new Promise((settle) => {
      link = new TableLink(
        { ...destination, role },
        {
          onState(state) {
            connection.value = state;
            // After a farewell's own reason, if there is one.
            if (state === 'closed') queueMicrotask(() => settle(refuse('connection.outOfReach')));
          },
          onWelcome({ address, token, table: { tableId, name: tableName } }) {
            holdTicket({ tableId, tableName, address, token, hosting, role, names: [] });
          },
          onRoomView(next) {
            receive(next);
            settle(succeed(undefined));
          },
          onFarewell({ cause, why }) {
            const token = ticket.value?.token ?? destination.token;
            disconnect();
            if (token) table.farewell = { cause, why };
            if (token && cause !== 'protocol') forgetTicket(token);
            settle(refuseWith(why));
          },
        },
      );
    });
  }

  async function request<Value>(action: RoomAction): Promise<Outcome<Value>> {
    return link
      ? ((await link.request(action)) as Outcome<Value>)
      : refuse('connection.outOfReach');
  }

  /** The view is already up to date when this settles. Showing a refusal is up to the caller. */
  const act = oncePerPress<RoomCommand>(request);

  /** Acts, and shows a refusal as a toast. Tells whether the action was accepted. */
  async function attempt(action: RoomCommand): Promise<boolean> {
    const outcome = await act(action);
    if (!outcome.ok) useNotices().notify(say(outcome.why));
    return outcome.ok;
  }

  function ask<Asked extends RoomQuery>(
    query: Asked,
  ): Promise<Outcome<RoomAnswers[Asked['type']]>> {
    return request(query);
  }

  /** Shows one of the room's tables through `useTable()`, or with null stops. */
  function lookIn(at: TablePass | null): void {
    watched.value = at;
  }

  function followPass(): void {
    if (pass.value && ticket.value) {
      const { tableId, token } = pass.value;
      const role = watched.value ? 'screen' : 'player';
      const { address } = ticket.value;
      void table.connect({ address, path: tablePath(tableId), tableId, token, role });
    } else if (table.inClass) {
      // The reason why the room ended is still to be read.
      const { farewell } = table;
      table.disconnect();
      table.farewell = farewell;
    }
  }

  watch(
    [() => pass.value?.tableId, () => pass.value?.token, () => ticket.value?.address],
    followPass,
  );
  // Two sockets keep no order, so a table can turn away a pass that is good a moment later.
  useIntervalFn(() => table.connection === 'closed' && followPass(), KNOCK_AGAIN_MS);

  return {
    view,
    connection,
    ticket,
    watched,
    interrupted,
    connect,
    disconnect,
    redial: (address?: string): void => link?.redial(address),
    act,
    attempt,
    ask,
    lookIn,
  };
});
