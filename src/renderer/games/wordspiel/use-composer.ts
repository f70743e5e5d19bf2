import { computed, type ComputedRef, watch } from 'vue';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import { useTable } from '@renderer/connection/table';
import { useMatch } from '@renderer/table/use-match';
import { type Advice, usePlayWord, type WordPlay } from '@renderer/table/use-play-word';
import { adviceBeforeVerdict } from './advice';
import * as drafts from './draft';
import { type LineDrafting, useLineDrafting } from './use-line-drafting';

export interface Composer extends LineDrafting, Omit<WordPlay, 'advice'> {
  advice: ComputedRef<Advice>;
  canPlay: ComputedRef<boolean>;
}

/** One seat's hand and draft for one round. */
export function useComposer(game: () => WordSpielView, seat: number): Composer {
  const { match, names, blocked, move } = useMatch();
  const drafting = useLineDrafting(`${match.value?.id}/${game().round}/${seat}`, game);
  const { draft, word, laying } = drafting;
  const table = useTable();
  const hasSpelled = computed(() => table.view?.you.spelling?.stage === 'laid');
  const firstAdvice = computed(() =>
    adviceBeforeVerdict(word.value, laying.value, game(), seat, names.value, hasSpelled.value),
  );

  function obstacle(): string | null {
    const { active, phase } = game();
    if (active === seat && phase === 'turn') return blocked.value;
    return blocked.value ?? t('wordspiel.advice.notYet');
  }

  const { advice, confirming, play } = usePlayWord(
    () => (firstAdvice.value ? '' : word.value),
    obstacle,
    async () => {
      const { reach, tiles } = laying.value;
      const sent = draft.current.value;
      const cards = drafts.cardsOf(tiles);
      const outcome = await move({ type: 'play', word: sent.word, overlap: reach, cards });
      // After a lost connection the word may have gone down with no event to say so.
      if (outcome.ok && draft.current.value === sent) draft.reset();
      return outcome;
    },
  );

  table.onEvents((events) => {
    if (events.some((event) => event.type === 'word-laid' && event.seat === seat)) draft.reset();
  });

  // The scores are about the whole hand, so the cards of an unplayed word go back to it.
  watch(
    () => game().phase === 'scored',
    (isScored) => isScored && draft.reset(),
    { immediate: true },
  );

  return {
    ...drafting,
    confirming,
    play,
    advice: computed(() => {
      const { tone, text } = firstAdvice.value ?? advice.value;
      const hasChoice = tone === 'good' && laying.value.choices.length > 1;
      return { tone, text: hasChoice ? t('wordspiel.advice.anotherWay', { text }) : text };
    }),
    canPlay: computed(() => !firstAdvice.value && !obstacle() && advice.value.tone !== 'bad'),
  };
}
