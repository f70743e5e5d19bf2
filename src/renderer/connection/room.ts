import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Outcome } from '@shared/outcome';
import { tablePath, type RoomAnswers } from '@shared/protocol';
import type { RoomAction } from '@shared/classroom/actions';
import type { TablePass } from '@shared/classroom/views';
import type { Destination } from './link';
import { actionsOver } from './requests';
import { useSession } from './session';
import { useTable } from './table';
import type { Ticket } from './tickets';

type RoomDestination = Omit<Destination, 'role'> & Partial<Pick<Ticket, 'role' | 'hosting'>>;

const RETRY_PASS_MS = 2000;

/** This device's place in a class: a visitor's, a pupil's, the teacher's or the projector's. */
export const useRoom = defineStore('room', () => {
  const session = useSession();
  const table = useTable();
  const view = computed(() => session.roomView);
  const connection = computed(() => (session.isRoom ? session.connection : 'closed'));
  const ticket = computed(() => (session.isRoom ? session.ticket : null));
  /** The table that the teacher is looking in on. */
  const watched = shallowRef<TablePass | null>(null);
  const pass = computed(() => (view.value?.role === 'pupil' ? view.value.pass : watched.value));
  /** The teacher has taken this pupil's attention from their table. */
  const interrupted = computed(
    () => view.value?.role === 'pupil' && (view.value.paused || view.value.dictation !== null),
  );
  /** This pupil's game is over before the others', and there are words to practise meanwhile. */
  const finishedEarly = computed(
    () => view.value?.role === 'pupil' && view.value.practice?.phase === 'early',
  );
  /** They have left their game's result for that practice. */
  const hasSeenResult = ref(false);

  /** Settles when the first view arrives, or with the reason why none will. */
  function connect(destination: RoomDestination | Ticket): Promise<Outcome> {
    return session.connect({ ...destination, role: destination.role ?? 'player' }, { room: true });
  }

  /** Shows one of the room's tables through `useTable()`, or with null stops. */
  function lookIn(at: TablePass | null): void {
    watched.value = at;
  }

  function followPass(): void {
    if (!pass.value || !ticket.value) return table.leaveClassTable();
    const { tableId } = pass.value;
    const token = session.currentLink()?.bind(pass.value.token);
    const role = watched.value ? 'screen' : 'player';
    const { address } = ticket.value;
    table.joinClassTable({ address, path: tablePath(tableId), tableId, token, role });
  }

  watch(view, (now) => now ?? lookIn(null), { flush: 'sync' });
  watch(
    [() => pass.value?.tableId, () => pass.value?.token, () => ticket.value?.address],
    followPass,
  );
  // Two sockets keep no order, so a table can turn away a pass that is good a moment later.
  useIntervalFn(() => !table.inClass && followPass(), RETRY_PASS_MS);

  return {
    view,
    connection,
    ticket,
    watched,
    interrupted,
    finishedEarly,
    hasSeenResult,
    connect,
    disconnect: session.disconnect,
    ...actionsOver<RoomAction, RoomAnswers>(() => (session.isRoom ? session.currentLink() : null)),
    lookIn,
  };
});
