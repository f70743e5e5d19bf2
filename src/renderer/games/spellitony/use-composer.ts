import { computed, type ComputedRef } from 'vue';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { useTable } from '@renderer/connection/table';
import * as drafts from '@renderer/table/hand/draft';
import { useUndoable } from '@renderer/table/hand/hand';
import { type Drafting, useDrafting } from '@renderer/table/hand/use-drafting';
import { useMatch } from '@renderer/table/use-match';
import { type Advice, usePlayWord } from '@renderer/table/use-play-word';
import { adviceBeforeVerdict, describeChange } from './advice';

export interface Composer extends Drafting {
  /** The ids of the table's cards that the draft, once it is whole, would bring to the hand. */
  leaving: ComputedRef<number[]>;
  advice: ComputedRef<Advice>;
  canPlay: ComputedRef<boolean>;
  /** The word is not in the dictionary, and one more press plays it anyway. */
  confirming: ComputedRef<boolean>;
  play(): void;
}

/** The hand and the draft of whichever seat is on show. */
export function useComposer(game: () => SpellitonyView): Composer {
  const { match, seat, awaited, blocked, move } = useMatch();
  const shortestWord = useTable().view?.table.rules.dictionary.shortestWord ?? 0;
  const key = (): string => `${match.value?.id}/${game().deal}/${seat.value}`;
  const drafting = useDrafting(key, game);
  const { draft, word, used, unused } = drafting;

  const isOpening = computed(() => game().phase === 'offers');
  const firstAdvice = computed(() =>
    adviceBeforeVerdict(word.value, game(), seat.value, shortestWord),
  );

  function obstacle(): string | null {
    return blocked.value ?? (awaited.value ? null : t('spellitony.advice.wordWaits'));
  }

  async function send(): Promise<Outcome> {
    // On a shared device the cover may be down again by the time that the answer comes.
    const sent = useUndoable(`${key()}/draft`, drafts.EMPTY_DRAFT);
    const outcome = await move(
      isOpening.value
        ? { type: 'offer', word: word.value }
        : { type: 'play', word: word.value, cards: used.value },
    );
    if (outcome.ok) sent.reset();
    return outcome;
  }

  const playing = usePlayWord(() => (firstAdvice.value ? '' : word.value), obstacle, send);

  const advice = computed((): Advice => {
    const { tone, text } = firstAdvice.value ?? playing.advice.value;
    if (tone === 'good')
      return { tone, text: `${text} ${describeChange(word.value, game())}`.trim() };
    if (tone !== 'unsure' || !isOpening.value) return { tone, text };
    const shown = word.value.toUpperCase();
    return { tone: 'bad', text: t('spellitony.advice.unlistedOffer', { shown }) };
  });

  // An offer of "no word", or one lost to the clock, leaves a draft that has no use any more.
  useTable().onEvents((events) => {
    if (events.some((event) => event.type === 'offer-made' && event.seat === seat.value))
      draft.reset();
  });

  return {
    ...drafting,
    advice,
    leaving: computed(() => (firstAdvice.value ? [] : unused.value)),
    canPlay: computed(() => !firstAdvice.value && !obstacle() && advice.value.tone !== 'bad'),
    confirming: computed(() => playing.confirming.value && !isOpening.value),
    play() {
      if (!isOpening.value || !playing.confirming.value) void playing.play();
    },
  };
}
