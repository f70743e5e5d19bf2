import { computed, type ComputedRef } from 'vue';
import type { DoorAction } from '@shared/protocol/client-messages';
import type { Invitation, Knock } from '@shared/protocol/door';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';

interface Doorkeeper {
  /** Null on every screen but the host's or the teacher's own. */
  door: ComputedRef<{ invite: Invitation; knocks: Knock[] } | null>;
  attempt(action: DoorAction): void;
}

/** The door of the class or the table that this window hosts. */
export function useDoorkeeper(): Doorkeeper {
  const room = useRoom();
  const table = useTable();
  return {
    door: computed(() => {
      if (room.view) return room.view.role === 'teacher' ? room.view : null;
      const { view } = table;
      return view?.you.host ? { invite: view.table.invite, knocks: view.you.host.knocks } : null;
    }),
    attempt: (action) => void (room.view ? room : table).attempt(action),
  };
}
