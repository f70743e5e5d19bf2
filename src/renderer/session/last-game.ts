import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { GameRecord } from '@shared/game-record';
import { keep, readKept } from '@renderer/kit/kept';
import { useTable } from './table';

interface LastGame {
  tableId: string;
  record: GameRecord;
}

/** The game that was last finished at this table, which can be reviewed after the table moves on. */
export const useLastGame = defineStore('last-game', () => {
  const table = useTable();
  const last = shallowRef(readKept<LastGame>('tab', 'last-game'));
  /** The turn that each game's review was left at, by the record's id. */
  const bookmarks = new Map<string, number>();

  const record = computed(() =>
    last.value && last.value.tableId === table.view?.table.id ? last.value.record : null,
  );

  function hold(finished: GameRecord): void {
    if (!table.view) return;
    last.value = { tableId: table.view.table.id, record: finished };
    keep('tab', 'last-game', last.value);
  }

  return { record, bookmarks, hold };
});
