import { ref, shallowRef, type Ref } from 'vue';
import { isKnownGame } from '@shared/games';
import { say, t } from '@shared/i18n';
import { useArrival } from '@renderer/connection/arrival';
import { reachTable, type ReachedTable } from '@renderer/connection/discovery';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';
import { ticketsFor } from '@renderer/connection/tickets';
import { isAtTheDoor } from '@renderer/features/join/use-door';

interface Joining {
  busy: Ref<boolean>;
  refusal: Ref<string | null>;
  /** The addresses that did not answer the last attempt. */
  unanswered: Ref<string[]>;
  /** A table that needs a name or a code before it can be joined. */
  asking: Ref<{ at: ReachedTable; code?: string; isShut?: boolean } | null>;
  join(addresses: string[], known: { tableId?: string; code?: string }): Promise<void>;
}

/** Joins from the home screen in one click, asking only for what is missing. */
export function useJoining(): Joining {
  const arrival = useArrival();
  const room = useRoom();
  const table = useTable();
  const busy = ref(false);
  const refusal = ref<string | null>(null);
  const unanswered = ref<string[]>([]);
  const asking: Joining['asking'] = shallowRef(null);

  async function enter(at: ReachedTable, code?: string): Promise<void> {
    // A class asks for a name itself.
    if (at.room) return void (asking.value = { at, code });
    const [ticket] = ticketsFor(at.tableId, at.hostId);
    if (ticket && (await table.connect({ ...ticket, address: at.address })).ok) return;
    table.farewell = null;

    if (!arrival.name) return void (asking.value = { at, code });
    // The host may know this device.
    const outcome = await arrival.join(at, { role: 'player', code });
    if (outcome.ok) return;
    if (isAtTheDoor(outcome.why)) asking.value = { at, isShut: true };
    else refusal.value = say(outcome.why);
  }

  const join: Joining['join'] = async (addresses, { tableId, code }) => {
    if (busy.value) return;
    busy.value = true;
    refusal.value = null;
    const reached = await reachTable(addresses, tableId);
    busy.value = false;
    unanswered.value = reached.ok ? [] : addresses;
    if (!reached.ok) refusal.value = say(reached.why);
    else if (!isKnownGame(reached.value.game)) refusal.value = t('connection.unknownGame');
    // A slow answer must not pull somebody out of a game that they have started since.
    else if (!table.view && !room.view && !arrival.opening) await enter(reached.value, code);
  };

  return { busy, refusal, unanswered, asking, join };
}
