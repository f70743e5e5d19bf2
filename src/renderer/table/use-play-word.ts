import { computed, type ComputedRef, ref, type Ref, shallowRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Verdict } from '@shared/languages/words';
import { wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import { useMatch } from './use-match';

/** The line under the tray: what the word is, or what to do next. */
export interface Advice {
  tone: 'plain' | 'good' | 'unsure' | 'bad';
  text: string;
}

/** What to say of a word whose cards fit, once the dictionary has answered. */
export function adviceOn(word: string, verdict: Verdict | null): Advice {
  if (!verdict) return { tone: 'plain', text: '' };
  if (verdict.status === 'listed') {
    const shown = wordLanguage().capitals(verdict.spelling ?? word);
    return { tone: 'good', text: t('playing.listed', { word: shown }) };
  }
  return { tone: verdict.status === 'barred' ? 'bad' : 'unsure', text: say(verdict.why) };
}

/** Long enough that a word being typed is asked about once, not at every letter. */
export const TYPING_PAUSE_MS = 180;

interface WordCheck {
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
    const found = answer.value;
    if (asked === word()) known.value = { word: asked, verdict: found };
    return found;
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
    if (!outcome) refusal.value = t('playing.wordWaits');
    else if (!outcome.ok) refusal.value = say(outcome.why);
  }

  return {
    confirming,
    advice: computed(() => {
      if (refusal.value) return { tone: 'bad', text: refusal.value };
      if (!confirming.value) return adviceOn(word(), verdict.value);
      const text = t('playing.playAnyway', { word: word().toUpperCase() });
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
