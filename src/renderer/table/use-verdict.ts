import { computed, type ComputedRef, shallowRef, watch } from 'vue';
import type { Verdict } from '@shared/words';
import { useTable } from '@renderer/session/table';

/** Long enough that a word being typed is asked about once, not at every letter. */
const TYPING_PAUSE_MS = 180;

export interface WordCheck {
  /** Null for an empty word, and until the host has answered. */
  verdict: ComputedRef<Verdict | null>;
  /** Asks without waiting for a pause in the typing. Null if the host cannot be reached. */
  verdictNow(): Promise<Verdict | null>;
}

/** Follows what the table's dictionary says of a changing word. */
export function useVerdict(word: () => string): WordCheck {
  const table = useTable();
  const known = shallowRef<{ word: string; verdict: Verdict } | null>(null);
  const verdict = computed(() => (known.value?.word === word() ? known.value.verdict : null));

  async function ask(): Promise<Verdict | null> {
    const asked = word();
    const answer = await table.ask({ type: 'check', word: asked });
    if (!answer.ok) return null;
    if (asked === word()) known.value = { word: asked, verdict: answer.value };
    return answer.value;
  }

  // A vote can list a word, and a lost connection can leave a question unanswered.
  watch(
    [word, () => table.view?.table.match?.sheet.votedWords.length, () => table.connection],
    ([current], _before, onCleanup) => {
      if (!current) return;
      const timer = setTimeout(ask, TYPING_PAUSE_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  return { verdict, verdictNow: async () => verdict.value ?? ask() };
}
