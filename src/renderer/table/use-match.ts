import { computed, type ComputedRef } from 'vue';
import type { GameMove } from '@shared/games';
import type { Look } from '@shared/library/looks';
import { t } from '@shared/i18n';
import { type Outcome, refuse } from '@shared/outcome';
import type { MatchView } from '@shared/protocol/views';
import { inCapitals } from '@renderer/ui/spellings';
import { useTable } from '@renderer/connection/table';

/** The game in progress, from the seat whose hand is on show. */
export interface Match {
  match: ComputedRef<MatchView | null>;
  names: ComputedRef<string[]>;
  looks: ComputedRef<(Look | undefined)[]>;
  /** Somebody with a seat is not connected. */
  anybodyAway: ComputedRef<boolean>;
  /** Null for a spectator, and while the cover is down. */
  seat: ComputedRef<number | null>;
  /** The game needs this seat's move. */
  awaited: ComputedRef<boolean>;
  /** Why nobody may move just now, or null. */
  blocked: ComputedRef<string | null>;
  /** This seat is awaited, and nothing blocks it. */
  mayMove: ComputedRef<boolean>;
  move(move: GameMove): Promise<Outcome>;
}

export function useMatch(): Match {
  const table = useTable();
  const match = computed(() => table.view?.table.match ?? null);
  const seat = computed(() => table.view?.you.showing ?? null);
  const awaited = computed(
    () => match.value?.awaited.some((each) => each.seat === seat.value) ?? false,
  );
  const blocked = computed(() => {
    if (match.value?.pause) return t('playing.isPaused');
    const open = match.value?.openWord;
    return open?.dispute ? t('playing.deciding', { word: inCapitals(open.word) }) : null;
  });

  return {
    match,
    seat,
    names: computed(() => table.view?.table.seats.map(({ name }) => name) ?? []),
    looks: computed(() => table.view?.table.seats.map(({ look }) => look) ?? []),
    anybodyAway: computed(() => table.view?.table.seats.some(({ present }) => !present) ?? false),
    awaited,
    blocked,
    mayMove: computed(() => awaited.value && !blocked.value),
    async move(move) {
      if (!match.value || seat.value === null) return refuse('playing.noCards');
      return table.act({ type: 'move', seat: seat.value, turn: match.value.turn, move });
    },
  };
}
