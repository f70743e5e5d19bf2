import { computed, type ComputedRef, ref, type Ref, watch } from 'vue';
import type { Outcome } from '@shared/outcome';
import { useTable } from '@renderer/session/table';
import { type Advice, adviceOn } from './hand/advice';
import { useMatch } from './use-match';
import { useVerdict } from './use-verdict';

export interface WordPlay {
  /** What the dictionary says, or why the last try did not go through. */
  advice: ComputedRef<Advice>;
  /** The word is not in the dictionary, and one more press plays it anyway. */
  confirming: Ref<boolean>;
  play(): Promise<void>;
}

/**
 * Plays a word whose cards fit, asking first if the dictionary does not list it. `word` is empty
 * while there is none; `obstacle` says why it cannot be played just now.
 */
export function usePlayWord(
  word: () => string,
  obstacle: () => string | null,
  send: () => Promise<Outcome>,
): WordPlay {
  const table = useTable();
  const { match } = useMatch();
  const { verdict, verdictNow } = useVerdict(word);
  const confirming = ref(false);
  const refusal = ref<string | null>(null);
  let sending = false;

  watch([word, obstacle, () => match.value?.turn, () => table.connection], () => {
    confirming.value = false;
    refusal.value = null;
  });

  async function attempt(): Promise<void> {
    const meant = word();
    const answer = await verdictNow();
    if (meant !== word() || answer?.status === 'barred') return;
    if (answer?.status === 'unlisted' && !confirming.value) {
      confirming.value = true;
      return;
    }
    const outcome = answer && (await send());
    if (!outcome) refusal.value = 'The table cannot be reached. Your word will wait here.';
    else if (!outcome.ok) refusal.value = outcome.reason;
  }

  return {
    confirming,
    advice: computed(() => {
      if (refusal.value) return { tone: 'bad', text: refusal.value };
      if (!confirming.value) return adviceOn(word(), verdict.value);
      const text = `${word().toUpperCase()} is not in the dictionary. It can be challenged. Play it anyway?`;
      return { tone: 'unsure', text };
    }),
    async play() {
      if (!word() || sending) return;
      refusal.value = obstacle();
      if (refusal.value) return;
      sending = true;
      await attempt().finally(() => (sending = false));
    },
  };
}
