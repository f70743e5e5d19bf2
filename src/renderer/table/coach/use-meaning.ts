import { type ShallowRef, shallowRef, watch } from 'vue';
import { type Outcome, succeed } from '@shared/outcome';
import type { Meaning } from '@shared/words';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';

/** Undefined while the answer is on its way. A desktop has its own copy; a browser asks the table. */
export function useMeaning(word: () => string): ShallowRef<Outcome<Meaning | null> | undefined> {
  const table = useTable();
  const answer = shallowRef<Outcome<Meaning | null>>();
  watch(
    word,
    async (asked) => {
      answer.value = undefined;
      const found = desktop
        ? succeed(await desktop.library.define(asked))
        : await table.ask({ type: 'define', word: asked });
      if (asked === word()) answer.value = found;
    },
    { immediate: true },
  );
  return answer;
}
