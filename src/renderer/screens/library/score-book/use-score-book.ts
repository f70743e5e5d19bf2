import { ref, shallowRef, watch, type Ref } from 'vue';
import type { GameRecord } from '@shared/game-record';
import type { GamesPage } from '@shared/library-bridge';
import { type Message, say, t } from '@shared/messages';
import type { Outcome } from '@shared/outcome';
import { useNotices } from '@renderer/kit/notices';
import { library, withProblems } from '@renderer/screens/library/library';

const PAGE_LENGTH = 40;

export interface ScoreBook {
  /** Null until the book has opened. */
  page: Ref<GamesPage | null>;
  /** All the games in the book, whatever is searched for. */
  total: Ref<number>;
  search: Ref<string>;
  pickedId: Ref<string | null>;
  record: Ref<GameRecord | null>;
  problems: Ref<Message[]>;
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
  const problems = shallowRef<Message[]>([]);
  let limit = PAGE_LENGTH;

  async function load(): Promise<void> {
    const asked = search.value;
    const found = await library().findGames({ search: asked, limit });
    problems.value = withProblems(problems.value, found.problems);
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
    else notify(say(deleted.why));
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
    if (read && !read.ok) problems.value = withProblems(problems.value, [read.why]);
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
      await afterDeleting(await library().deleteGame(record.value.id), t('library.gameDeleted'));
    },
    async deleteAll() {
      await afterDeleting(await library().deleteAllGames(), t('library.allDeleted'));
    },
  };
}
