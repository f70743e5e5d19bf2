import { watch } from 'vue';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { useTable } from '@renderer/connection/table';
import { useMatch } from '@renderer/table/use-match';

/** Long enough to see the last word go down, and what was left in the hand. */
const LAST_LOOK_MS = 2000;

/**
 * Asks for the next deal by itself, for all of this device's seats. The scores stay on the table
 * beside the new hand, so Ready is the one press between rounds.
 */
export function useNextDeal(game: () => WordSpielView): void {
  const table = useTable();
  const { match, blocked } = useMatch();

  function lingering(): number[] {
    const { phase, players } = game();
    if (phase !== 'scored' || blocked.value || table.connection !== 'connected') return [];
    return table.view?.you.seats.filter((seat) => !players[seat]?.ready) ?? [];
  }

  function goOn(): void {
    const turn = match.value?.turn ?? 0;
    for (const seat of lingering()) {
      void table.act({ type: 'move', seat, turn, move: { type: 'ready' } });
    }
  }

  watch(
    () => lingering().join(),
    (seats, _before, onCleanup) => {
      if (!seats) return;
      const timer = setTimeout(goOn, LAST_LOOK_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
}
