import { watch } from 'vue';
import { useNotices } from '@renderer/kit/notices';
import { desktop } from './desktop';
import { useTable } from './table';

/** Puts games finished at other people's tables in this desktop's score book. */
export function useRecordKeeping(): void {
  const table = useTable();

  /** Changes with a late correction, and after a gap in which a request could have been lost. */
  function finishedGame(): string | null {
    const { view, hosting, inLesson, connection } = table;
    const played = view?.table.phase === 'over' && view.you.seats.length > 0;
    if (!played || hosting || inLesson || connection !== 'connected') return null;
    return JSON.stringify([view.table.match?.id, view.table.match?.sheet]);
  }

  watch(finishedGame, async (finished) => {
    if (!finished || !desktop) return;
    const record = await table.ask({ type: 'record' });
    const saved = record.ok ? await desktop.library.saveGame(record.value) : record;
    if (!saved.ok) useNotices().notify(`This game is not in your score book. ${saved.reason}`);
    else if (saved.value) useNotices().notify(saved.value);
  });
}
