import type { HostMode } from '@shared/bridge';
import type { View } from '@shared/views';

export interface Leaving {
  label: string;
  /** What to know first; null when nothing is at stake. */
  warning: string | null;
  save: boolean;
}

function hasGuests({ table, you }: View): boolean {
  return [...table.seats, ...table.spectators].some(
    ({ memberId }) => memberId !== null && memberId !== you.memberId,
  );
}

/** What going away means for this device just now. */
export function leavingFor(view: View | null, hosting: HostMode | null): Leaving {
  const playing = view?.table.phase === 'playing';
  if (hosting === 'lesson') return { label: 'Leave the lesson', warning: null, save: false };
  if (hosting && playing) {
    const warning = 'The game is kept as it is. Carry on from the home screen whenever you like.';
    return { label: 'Save and quit', warning, save: true };
  }
  if (hosting && view?.table.phase === 'lobby') {
    const warning = hasGuests(view) ? 'Everyone here will have to leave.' : null;
    return { label: 'Close the table', warning, save: false };
  }
  if (hosting) {
    const warning =
      hosting === 'lan'
        ? 'The table closes for everybody. The scores are in the score book.'
        : null;
    return { label: 'Close the table', warning, save: false };
  }
  if (view?.you.host) {
    const warning =
      'You are the host, and nobody else can start a game. The table stays open: press “Back to hosting” to return.';
    return { label: 'Leave the table', warning, save: false };
  }
  const missed = playing && view.you.seats.length > 0;
  const warning = missed ? 'The game goes on, and your seat is kept in case you come back.' : null;
  return { label: 'Leave the table', warning, save: false };
}
