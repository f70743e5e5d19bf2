import { type ShallowRef, shallowRef, watch } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { useLastGame } from '@renderer/connection/last-game';
import { useTable } from '@renderer/connection/table';

/** The record of the game that has just ended; null until the host has sent it. */
export function useRecord(): ShallowRef<GameRecord | null> {
  const table = useTable();
  const lastGame = useLastGame();
  const record = shallowRef<GameRecord | null>(null);

  // The host can still correct a score, and the record must follow.
  watch(
    [() => JSON.stringify(table.view?.table.match?.sheet), () => table.connection],
    async () => {
      const answer = await table.ask({ type: 'record' });
      if (!answer.ok) return;
      record.value = answer.value;
      lastGame.hold(answer.value);
    },
    { immediate: true },
  );
  return record;
}
