import { computed, type ComputedRef, watch } from 'vue';
import { type Card, lettersOf } from '@shared/cards';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/messages';
import { useTable } from '@renderer/session/table';
import { type Hand, type Undoable, useHand, useUndoable } from '@renderer/table/hand/hand';
import { useMatch } from '@renderer/table/use-match';
import { type Advice, usePlayWord, type WordPlay } from '@renderer/table/use-play-word';
import { adviceBeforeVerdict } from './advice';
import * as drafts from './draft';

export interface Composer extends Omit<WordPlay, 'advice'> {
  hand: Hand;
  draft: Undoable<drafts.Draft>;
  line: ComputedRef<string>;
  laying: ComputedRef<drafts.Laying>;
  advice: ComputedRef<Advice>;
  canPlay: ComputedRef<boolean>;
  type(word: string): void;
  /** Puts a card in the word, at its end unless a gap is given. */
  add(card: Card, gap?: number): void;
  remove(index: number): void;
  startAt(reach: number): void;
  /** Goes to the next way in which the word fits. */
  stepOverlap(direction: 1 | -1): void;
}

/** One seat's hand and draft for one round. */
export function useComposer(game: () => WordSpielView, seat: number): Composer {
  const { match, names, blocked, move } = useMatch();
  const key = `${match.value?.id}/${game().round}/${seat}`;
  const hand = useHand(key, () => game().hand);
  const draft = useUndoable(`${key}/draft`, drafts.EMPTY_DRAFT);
  const word = computed(() => draft.current.value.word);
  const line = computed(() => lettersOf(game().line));
  const laying = computed(() => drafts.lay(draft.current.value, line.value, hand.cards.value));
  const firstAdvice = computed(() =>
    adviceBeforeVerdict(word.value, laying.value, game(), seat, names.value),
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

  useTable().onEvents((events) => {
    if (events.some((event) => event.type === 'word-laid' && event.seat === seat)) draft.reset();
  });

  // The scores are about the whole hand, so the cards of an unplayed word go back to it.
  watch(
    () => game().phase === 'scored',
    (isScored) => isScored && draft.reset(),
    { immediate: true },
  );

  function startAt(reach: number): void {
    draft.change(drafts.startingAt(draft.current.value, laying.value, line.value, reach));
  }

  return {
    hand,
    draft,
    line,
    laying,
    confirming,
    play,
    startAt,
    advice: computed(() => {
      const { tone, text } = firstAdvice.value ?? advice.value;
      const hasChoice = tone === 'good' && laying.value.choices.length > 1;
      return { tone, text: hasChoice ? t('wordspiel.advice.anotherWay', { text }) : text };
    }),
    canPlay: computed(() => !firstAdvice.value && !obstacle() && advice.value.tone !== 'bad'),
    type: (typed) =>
      draft.change(drafts.retyped(draft.current.value, typed, line.value, hand.cards.value)),
    add: (card, gap) => draft.change(drafts.withCard(laying.value, line.value, card, gap)),
    remove: (index) => draft.change(drafts.withoutTile(laying.value, index)),
    stepOverlap(direction) {
      const { choices, reach } = laying.value;
      const next = choices[choices.indexOf(reach) + direction];
      if (next) startAt(next);
    },
  };
}
