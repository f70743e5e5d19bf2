<script setup lang="ts">
import { computed } from 'vue';
import type { WordSpielOptions, WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { useCurrentTable } from '@renderer/connection/table';
import BuildOn from '@renderer/table/tv/BuildOn.vue';
import TvLayout from '@renderer/table/tv/TvLayout.vue';
import WordArrival from '@renderer/table/tv/WordArrival.vue';
import { useMatch } from '@renderer/table/use-match';
import { promptFor, scoredRoundOf, seatFacts } from './advice';
import RoundEnd from './RoundEnd.vue';

/** Few words start further back in the line. */
const CARDS_BUILT_ON = 5;

const { game } = defineProps<{ game: WordSpielView }>();
const { table } = useCurrentTable();
const { names } = useMatch();

const scoredRound = computed(() => scoredRoundOf(game));
const lineEnd = computed(() => game.line.slice(-CARDS_BUILT_ON));

const arrival = computed(() => {
  if (!game.lastWord) return null;
  const { seat, word, start, laidFrom, end } = game.lastWord;
  return {
    seat,
    word,
    cards: game.line.slice(start, end),
    borrowed: laidFrom - start,
    worth: t('cards', { count: end - laidFrom }),
  };
});

/** A round is a race to hold no cards. */
const progress = computed(() => {
  const held = game.players.map(({ cards }) => cards);
  const most = Math.max((table.value.rules.options as WordSpielOptions).handSize, ...held);
  return held.map((cards) => 1 - cards / most);
});

const stall = computed(() => {
  const votes = game.stallVotes?.length;
  if (votes === undefined) return undefined;
  return `${t('wordspiel.board.isStuck')} ${t('wordspiel.board.votes', { votes })}`;
});
</script>

<template>
  <TvLayout
    :heading="t('wordspiel.board.round', { round: game.round, rounds: game.rounds })"
    :prompt="promptFor(game, null, names)"
    :seats="seatFacts(game)"
    :progress="progress"
    :notice="stall"
    counts-cards
  >
    <template v-if="scoredRound > 0 || game.line.length > 0" #stage>
      <RoundEnd v-if="scoredRound > 0" :round="scoredRound" />
      <WordArrival
        v-else-if="arrival"
        :key="arrival.cards.at(-1)?.id"
        :seat="arrival.seat"
        :word="arrival.word"
        :cards="arrival.cards.length"
        :worth="arrival.worth"
      >
        <LetterCard
          v-for="({ id, letter, wild }, at) in arrival.cards"
          :key="id"
          :letter="letter"
          :wild="wild"
          :class="{ new: at >= arrival.borrowed }"
          :style="{ '--order': at }"
        />
      </WordArrival>
      <WordArrival v-else :caption="t('playing.buildOn')" :cards="lineEnd.length">
        <LetterCard
          v-for="{ id, letter, wild } in lineEnd"
          :key="id"
          :letter="letter"
          :wild="wild"
        />
      </WordArrival>
    </template>
    <template v-if="arrival && game.active !== null" #next>
      <BuildOn>
        <LetterCard
          v-for="({ id, letter, wild }, at) in lineEnd"
          :key="id"
          :letter="letter"
          :wild="wild"
          :selected="at === lineEnd.length - 1"
        />
      </BuildOn>
    </template>
  </TvLayout>
</template>
