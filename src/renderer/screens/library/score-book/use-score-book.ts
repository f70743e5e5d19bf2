import { ref, shallowRef, watch, type Ref } from 'vue';
import type { GameRecord } from '@shared/game-record';
import type { GamesPage } from '@shared/library-bridge';
import type { Outcome } from '@shared/outcome';
import { useNotices } from '@renderer/kit/notices';
import { library } from '@renderer/screens/library/library';

const PAGE_LENGTH = 40;

export interface ScoreBook {
  /** Null until the book has opened. */
  page: Ref<GamesPage | null>;
  /** All the games in the book, whatever is searched for. */
  total: Ref<number>;
  search: Ref<string>;
  pickedId: Ref<string | null>;
  record: Ref<GameRecord | null>;
  problems: Ref<string[]>;
  showMore(): Promise<void>;
  deletePicked(): Promise<void>;
  deleteAll(): Promise<void>;
}

export function useScoreBook(): ScoreBook {
  const { notify, announce } = useNotices();
  const page = shallowRef<GamesPage | null>(null);
  const total = ref(0);
  const search = ref('');
  const pickedId = ref<string | null>(null);
  const record = shallowRef<GameRecord | null>(null);
  const problems = ref<string[]>([]);
  let limit = PAGE_LENGTH;

  function report(found: string[]): void {
    problems.value = [...new Set([...problems.value, ...found])];
  }

  async function load(): Promise<void> {
    const asked = search.value;
    const found = await library().findGames({ search: asked, limit });
    report(found.problems);
    if (asked !== search.value) return;
    const { games } = found;
    if (!games.some(({ id }) => id === pickedId.value)) {
      // When the picked game has gone, the one that moved into its place is next.
      const place = page.value?.games.findIndex(({ id }) => id === pickedId.value) ?? 0;
      const next = found.total < total.value ? (games[place] ?? games.at(-1)) : games[0];
      pickedId.value = next?.id ?? null;
    }
    page.value = found;
    total.value = found.total;
  }

  async function afterDeleting(deleted: Outcome, news: string): Promise<void> {
    if (deleted.ok) announce(news);
    else notify(deleted.reason);
    await load();
  }

  watch(
    search,
    () => {
      limit = PAGE_LENGTH;
      void load();
    },
    { immediate: true },
  );

  watch(pickedId, async (id) => {
    const read = id === null ? null : await library().readGame(id);
    if (id !== pickedId.value) return;
    record.value = read?.ok ? read.value : null;
    if (read && !read.ok) report([read.reason]);
  });

  return {
    page,
    total,
    search,
    pickedId,
    record,
    problems,
    showMore() {
      limit += PAGE_LENGTH;
      return load();
    },
    async deletePicked() {
      if (!record.value) return;
      await afterDeleting(await library().deleteGame(record.value.id), 'The game was deleted.');
    },
    async deleteAll() {
      await afterDeleting(await library().deleteAllGames(), 'Every game was deleted.');
    },
  };
}
