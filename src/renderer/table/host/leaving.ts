import type { HostMode } from '@shared/protocol/bridge';
import { peopleIn } from '@shared/games/teams';
import { t } from '@shared/i18n';
import type { View } from '@shared/protocol/views';

export interface Leaving {
  label: string;
  /** What to know first; null when nothing is at stake. */
  warning: string | null;
  save: boolean;
}

function hasGuests({ table, you }: View): boolean {
  return [...table.seats.flatMap(peopleIn), ...table.spectators].some(
    ({ memberId }) => memberId !== null && memberId !== you.memberId,
  );
}

/** What going away means for this device just now. */
export function leavingFor(view: View | null, hosting: HostMode | null): Leaving {
  const playing = view?.table.phase === 'playing';
  if (hosting === 'tutorial') return { label: t('leaving.tutorial'), warning: null, save: false };
  if (hosting && playing) {
    return { label: t('leaving.save'), warning: t('leaving.gameKept'), save: true };
  }
  if (hosting) {
    const isOver = view?.table.phase === 'over';
    const warning = t(isOver ? 'leaving.closesForAll' : 'leaving.guestsLeave');
    return {
      label: t('leaving.close'),
      warning: view && hasGuests(view) ? warning : null,
      save: false,
    };
  }
  if (view?.you.host) {
    return { label: t('leaving.table'), warning: t('leaving.asHost'), save: false };
  }
  const missed = playing && view.you.seats.length > 0;
  const warning = missed ? t('leaving.seatKept') : null;
  return { label: t('leaving.table'), warning, save: false };
}
