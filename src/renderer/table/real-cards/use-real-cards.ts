import { computed, type ComputedRef } from 'vue';
import type { RealCardsMove } from '@shared/games';
import { say } from '@shared/i18n';
import { type Outcome, refuse } from '@shared/outcome';
import { useNotices } from '@renderer/ui/notices';
import { useTable } from '@renderer/connection/table';

/** What this device may do in a game with real cards. */
export interface RealCards {
  /** The propped-up screen, which acts for everybody. */
  keepsScore: ComputedRef<boolean>;
  /** The seat that this phone has said is its own. */
  ownSeat: ComputedRef<number | null>;
  actsFor(seat: number | null): boolean;
  /** Makes a move, for the seat whose turn it is unless another is named. */
  enter(move: RealCardsMove, seat?: number): Promise<Outcome>;
  /** The same, but a refusal is shown as a notice. */
  attempt(move: RealCardsMove, seat?: number): Promise<boolean>;
}

export function useRealCards(): RealCards {
  const table = useTable();
  const keepsScore = computed(() => Boolean(table.view?.you.seats.length));
  const ownSeat = computed(() => {
    const { table: shown, you } = table.view ?? {};
    const seat = shown?.seats.findIndex(({ seatId }) => seatId === you?.follows) ?? -1;
    return seat < 0 ? null : seat;
  });

  async function enter(move: RealCardsMove, seat?: number): Promise<Outcome> {
    const match = table.view?.table.match;
    if (!match) return refuse('connection.outOfReach');
    const mover = seat ?? ownSeat.value ?? match.awaited[0]?.seat ?? 0;
    return table.act({ type: 'move', seat: mover, turn: match.turn, move });
  }

  return {
    keepsScore,
    ownSeat,
    actsFor: (seat) => keepsScore.value || (seat !== null && seat === ownSeat.value),
    enter,
    async attempt(move, seat) {
      const outcome = await enter(move, seat);
      // A late move is the second of two taps, and the board shows what the first one did.
      if (!outcome.ok && outcome.why.code !== 'refused.lateMove')
        useNotices().notify(say(outcome.why));
      return outcome.ok;
    },
  };
}
