import { computed, type ComputedRef } from 'vue';
import type { TableView, YouView } from '@shared/views';
import { useTable } from './table';

type Store = ReturnType<typeof useTable>;

interface CurrentTable extends Pick<Store, 'act' | 'attempt'> {
  table: ComputedRef<TableView>;
  you: ComputedRef<YouView>;
  isHost: ComputedRef<boolean>;
  /** A shared screen, which only shows. */
  isScreen: ComputedRef<boolean>;
}

/** The table, for components that are mounted only while there is one. */
export function useCurrentTable(): CurrentTable {
  const store = useTable();
  const first = store.view;
  if (!first) throw new Error('useCurrentTable() needs a table.');
  // The last view stays in use while the component is being taken down.
  const view = computed<typeof first>((last) => store.view ?? last ?? first);

  return {
    table: computed(() => view.value.table),
    you: computed(() => view.value.you),
    isHost: computed(() => view.value.you.host !== null),
    isScreen: computed(() => store.role === 'screen'),
    act: store.act,
    attempt: store.attempt,
  };
}
