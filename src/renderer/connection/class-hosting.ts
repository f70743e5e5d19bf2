import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { refuse, type Outcome } from '@shared/outcome';
import { desktop } from './desktop';
import { useRoom } from './room';
import { useTable } from './table';

/** Opening and closing a class's room, which only the desktop app can do, and its projector. */
export const useClassHosting = defineStore('class-hosting', () => {
  const room = useRoom();
  const table = useTable();
  const opening = ref(false);
  /** The room runs in this app, and not in a command or on another computer. */
  const isHere = computed(() => Boolean(desktop && room.ticket?.hosting));

  /** Opens a new room, or goes on with a saved one. */
  async function open(resume: string | null = null): Promise<Outcome> {
    if (!desktop || opening.value) return refuse('arrival.alreadyOpening');
    opening.value = true;
    try {
      table.disconnect();
      const seating = await desktop.hostClass(resume);
      if (!seating.ok) return seating;
      const outcome = await room.connect(seating.value);
      if (!outcome.ok) await desktop.stopHosting({ save: true });
      return outcome;
    } finally {
      opening.value = false;
    }
  }

  /** Ends the lesson for everybody. Its results stay with the class. */
  async function end(): Promise<void> {
    room.disconnect();
    table.closing = true;
    await desktop?.stopHosting({ save: false });
    table.closing = false;
  }

  function openProjector(token: string): void {
    if (isHere.value) void desktop?.openScreen(token);
    else window.open(`/#screen=${token}`, '_blank', 'noopener');
  }

  return { opening, isHere, open, end, openProjector };
});
