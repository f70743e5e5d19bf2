import { computed, type ComputedRef } from 'vue';
import { type Card, lettersOf } from '@shared/cards';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/messages';
import type { Outcome } from '@shared/outcome';
import { useTable } from '@renderer/session/table';
import type { Drop } from '@renderer/table/hand/drag';
import { type Hand, type Undoable, useHand, useUndoable } from '@renderer/table/hand/hand';
import { useMatch } from '@renderer/table/use-match';
import { type Advice, usePlayWord } from '@renderer/table/use-play-word';
import { adviceBeforeVerdict, describeChange } from './advice';
import * as drafts from './draft';

export interface Composer {
  hand: Hand;
  draft: Undoable<drafts.Draft>;
  tiles: ComputedRef<drafts.Tile[]>;
  /** The ids of the table's and the hand's cards that are in the draft. */
  used: ComputedRef<number[]>;
  /** The ids of the table's cards that the draft, once it is whole, would bring to the hand. */
  leaving: ComputedRef<number[]>;
  advice: ComputedRef<Advice>;
  canPlay: ComputedRef<boolean>;
  /** The word is not in the dictionary, and one more press plays it anyway. */
  confirming: ComputedRef<boolean>;
  type(word: string): void;
  /** Begins again from the whole word on the table. */
  copyTableWord(): void;
  put(card: Card, gap?: number): void;
  /** Takes a card dropped in the draft, or in the word on the table, which then becomes the draft. */
  drop(card: Card, drop: Drop): void;
  remove(index: number): void;
  /** Puts a card in the word, or takes it out if it is there. */
  toggle(card: Card): void;
  play(): void;
}

/** The hand and the draft of whichever seat is on show. */
export function useComposer(game: () => SpellitonyView): Composer {
  const { match, seat, awaited, blocked, move } = useMatch();
  const shortestWord = useTable().view?.table.rules.dictionary.shortestWord ?? 0;
  const key = (): string => `${match.value?.id}/${game().deal}/${seat.value}`;
  const hand = useHand(key, () => game().hand);
  const draft = useUndoable(() => `${key()}/draft`, drafts.EMPTY_DRAFT);

  const word = computed(() => draft.current.value.word);
  const cards = computed(() => [...game().word, ...hand.cards.value]);
  const tiles = computed(() => drafts.tilesOf(draft.current.value, cards.value));
  const used = computed(() => drafts.cardIdsOf(tiles.value));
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

  function put(card: Card, gap = draft.current.value.gap): void {
    draft.change(drafts.withCard(tiles.value, card, gap));
  }

  function remove(index: number): void {
    draft.change(drafts.withoutTile(tiles.value, index));
  }

  return {
    hand,
    draft,
    tiles,
    used,
    advice,
    put,
    remove,
    leaving: computed(() =>
      firstAdvice.value
        ? []
        : game()
            .word.map(({ id }) => id)
            .filter((id) => !used.value.includes(id)),
    ),
    canPlay: computed(() => !firstAdvice.value && !obstacle() && advice.value.tone !== 'bad'),
    confirming: computed(() => playing.confirming.value && !isOpening.value),
    type: (typed) => draft.change(drafts.retyped(draft.current.value, typed, cards.value)),
    copyTableWord: () => draft.change({ word: lettersOf(game().word), cardIds: [] }),
    drop(card, { zone, gap }) {
      if (zone === 'word') put(card, gap);
      if (zone !== 'table-word') return;
      const onTable = game().word.map((each) => ({ letter: each.letter, card: each }));
      draft.change(drafts.withCard(onTable, card, gap));
    },
    toggle(card) {
      const index = tiles.value.findIndex((tile) => tile.card?.id === card.id);
      if (index < 0) put(card);
      else remove(index);
    },
    play() {
      if (!isOpening.value || !playing.confirming.value) void playing.play();
    },
  };
}
