import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import type { View } from '@shared/protocol/views';
import { withPeople } from '@shared/games/teams';
import { t } from '@shared/i18n';
import { readStored, writeStored } from '@renderer/ui/storage';
import { useNotices } from '@renderer/ui/notices';
import { callOwn } from './api';
import { useHostLink } from './host-link';
import { desktop } from './desktop';
import { nameHere } from './people';
import { useTable } from './table';

interface LastGame {
  tableId: string;
  record: GameRecord;
}

/** The game that was last finished at this table, which can be reviewed after the table moves on. */
export const useLastGame = defineStore('last-game', () => {
  const table = useTable();
  const last = shallowRef(readStored<LastGame>('tab', 'last-game'));
  /** The turn that each game's review was left at, or null for its story, by the record's id. */
  const bookmarks = new Map<string, number | null>();

  const record = computed(() =>
    last.value && last.value.tableId === table.view?.table.id ? last.value.record : null,
  );

  function hold(finished: GameRecord): void {
    if (!table.view) return;
    last.value = { tableId: table.view.table.id, record: finished };
    // Chromium would keep its names in the data folder, where a deletion cannot reach them.
    if (!desktop) writeStored('tab', 'last-game', last.value);
  }

  return { record, bookmarks, hold };
});

/** Our own players lose the other host's ids, and so count for whoever has those names here. */
function withOwnPlayers(record: GameRecord, { table, you }: View): GameRecord {
  const players = record.players.map((recorded, seat) =>
    withPeople(recorded, (player, place) => {
      const teamPlace = table.seats[seat]?.team?.[place];
      const isOwn = teamPlace ? teamPlace.memberId === you.memberId : you.seats.includes(seat);
      return isOwn ? { ...player, name: nameHere(player.name), personId: undefined } : player;
    }),
  );
  return { ...record, players };
}

/** Puts games finished at other people's tables in this desktop's score book. */
export function useRecordKeeping(): void {
  const table = useTable();

  /** Changes with a late correction, and after a gap in which a request could have been lost. */
  function finishedGame(): string | null {
    const { view, hosting, inTutorial, inClass, connection } = table;
    const played = view?.table.phase === 'over' && view.you.seats.length > 0;
    if (!played || hosting || inTutorial || inClass || connection !== 'connected') return null;
    return JSON.stringify([view.table.match?.id, view.table.match?.sheet]);
  }

  watch(finishedGame, async (finished) => {
    const { view } = table;
    if (!finished || !view || !useHostLink().isHeld) return;
    const record = await table.ask({ type: 'record' });
    const saved = record.ok
      ? await callOwn({ type: 'save-game', record: withOwnPlayers(record.value, view) })
      : record;
    if (!saved.ok) useNotices().notify(t('connection.gameNotKept', { why: saved.why }));
  });
}
