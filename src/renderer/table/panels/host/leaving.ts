import type { HostMode } from '@shared/bridge';
import type { View } from '@shared/views';

export interface Leaving {
  label: string;
  /** What to know first; null when nothing is at stake. */
  warning: string | null;
  save: boolean;
}

/** What going away means for this device just now. */
export function leavingFor(view: View | null, hosting: HostMode | null): Leaving {
  const playing = view?.table.phase === 'playing';
  if (hosting === 'lesson') return { label: 'Leave the lesson', warning: null, save: false };
  if (hosting && playing) {
    const warning = 'The game is kept as it is. Carry on from the home screen whenever you like.';
    return { label: 'Save and quit', warning, save: true };
  }
  if (hosting) {
    const warning =
      hosting === 'lan'
        ? 'The table closes for everybody. The scores are in the score book.'
        : null;
    return { label: 'Close the table', warning, save: false };
  }
  const missed = playing && view.you.seats.length > 0;
  const warning = missed ? 'The game goes on, and your seat is kept in case you come back.' : null;
  return { label: 'Leave the table', warning, save: false };
}
