import { ref, shallowRef, watch, type Ref } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import type { GamesPage } from '@shared/library/score-book';
import { type Message, say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import { reportSaved } from '@renderer/connection/exporting';
import { saveOffered } from '@renderer/connection/files';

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
  /** Reads the games again, after a change to the players in them. */
  reload(): Promise<void>;
  showMore(): Promise<void>;
  exportAll(): Promise<void>;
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
  let exporting = false;

  async function load(): Promise<void> {
    const asked = search.value;
    const answer = await call({ type: 'find-games', search: asked, limit });
    if (!answer.ok) return notify(say(answer.why));
    const found = answer.value;
    problems.value = [...problems.value, ...found.problems];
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

  async function readPicked(): Promise<void> {
    const id = pickedId.value;
    const read = id === null ? null : await call({ type: 'read-game', matchId: id });
    if (id !== pickedId.value) return;
    record.value = read?.ok ? read.value : null;
    if (read && !read.ok) problems.value = [...problems.value, read.why];
  }

  watch(pickedId, readPicked);

  return {
    page,
    total,
    search,
    pickedId,
    record,
    problems,
    async reload() {
      await load();
      await readPicked();
    },
    async exportAll() {
      if (exporting) return;
      exporting = true;
      const saving = call({ type: 'export-games' }).then(saveOffered);
      reportSaved(await saving.finally(() => (exporting = false)));
    },
    showMore() {
      limit += PAGE_LENGTH;
      return load();
    },
    async deletePicked() {
      if (!record.value) return;
      const deleted = await call({ type: 'delete-game', matchId: record.value.id });
      await afterDeleting(deleted, t('library.gameDeleted'));
    },
    async deleteAll() {
      await afterDeleting(await call({ type: 'delete-all-games' }), t('library.allDeleted'));
    },
  };
}
