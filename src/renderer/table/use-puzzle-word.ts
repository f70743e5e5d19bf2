import { computed, type ComputedRef, shallowRef, watch } from 'vue';
import { say } from '@shared/i18n';
import type { Verdict } from '@shared/languages/words';
import type { Puzzle } from '@shared/library/puzzle';
import { type Outcome, succeed } from '@shared/outcome';
import { learnSpellings } from '@renderer/ui/spellings';
import { wordLanguage } from '@renderer/ui/word-language';
import { puzzles } from '@renderer/connection/puzzles';
import { type Advice, adviceOn, TYPING_PAUSE_MS } from './use-play-word';

export interface PuzzleWord {
  advice: ComputedRef<Advice>;
  submit(): Promise<void>;
}

/**
 * Plays a word whose cards fit; `word` is empty while there is none. With nobody to challenge it,
 * an unlisted word is simply refused, and stays in the draft.
 */
export function usePuzzleWord(
  { game, answers = [] }: Puzzle,
  word: () => string,
  play: () => Outcome,
): PuzzleWord {
  const known = shallowRef<Advice | null>(null);

  async function isListed(): Promise<boolean> {
    const asked = word();
    const language = wordLanguage();
    // A turn's answers are by its own table's dictionary, which may have words that the book lacks.
    const answer = answers.includes(asked)
      ? succeed<Verdict>({ status: 'listed' })
      : await puzzles.check(asked, game, language.id);
    if (asked !== word()) return false;
    const verdict = answer.ok ? answer.value : ({ status: 'barred', why: answer.why } as const);
    const listed = verdict.status === 'listed';
    if (listed && verdict.spelling) learnSpellings({ [asked]: verdict.spelling }, language);
    known.value = listed ? adviceOn(asked, verdict) : { tone: 'bad', text: say(verdict.why) };
    return listed;
  }

  watch(
    word,
    (current, _before, onCleanup) => {
      known.value = null;
      if (!current) return;
      const timer = setTimeout(isListed, TYPING_PAUSE_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  return {
    advice: computed(() => known.value ?? adviceOn(word(), null)),
    async submit() {
      const meant = word();
      // A second press finds the draft empty by the time that its answer comes.
      if (!meant || !(await isListed()) || meant !== word()) return;
      const outcome = play();
      if (!outcome.ok) known.value = { tone: 'bad', text: say(outcome.why) };
    },
  };
}
