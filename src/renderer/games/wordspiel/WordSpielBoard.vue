<script setup lang="ts">
import { computed } from 'vue';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import TableLayout from '@renderer/table/TableLayout.vue';
import { useMatch } from '@renderer/table/use-match';
import { promptFor, scoredRoundOf, seatFacts } from './advice';
import LineEnding from './LineEnding.vue';
import LineSpiral from './LineSpiral.vue';
import RoundSummary from './RoundSummary.vue';
import SeatComposer from './SeatComposer.vue';
import StallVote from './StallVote.vue';
import { useNextDeal } from './use-next-deal';

const { game } = defineProps<{ game: WordSpielView }>();
const { seat, names } = useMatch();
useNextDeal(() => game);

const scoredRound = computed(() => scoredRoundOf(game));
</script>

<template>
  <TableLayout
    :class="{ scored: game.phase === 'scored' }"
    :heading="t('wordspiel.board.round', { round: game.round, rounds: game.rounds })"
    :prompt="promptFor(game, seat, names)"
    :seats="seatFacts(game)"
  >
    <template #centre>
      <LineSpiral class="spiral" :class="{ done: scoredRound > 0 }" :game="game" data-drop="line" />
      <RoundSummary
        v-if="scoredRound > 0"
        class="summary"
        :round="scoredRound"
        :rounds="game.rounds"
      />
    </template>
    <template #notice><StallVote v-if="game.stallVotes" :votes="game.stallVotes" /></template>
    <template #hand>
      <SeatComposer v-if="seat !== null" :key="`${game.round}/${seat}`" :game="game" :seat="seat" />
    </template>
    <template #watching><LineEnding :game="game" /></template>
  </TableLayout>
</template>

<style scoped>
.spiral {
  grid-area: 1 / 1;
}

.done {
  opacity: 0.3;
  transition: opacity var(--motion-slow);
}

/* The scores lie on the draw pile, where a card may be dragged to swap it. */
main:not(.scored):has([data-dragged]) .summary {
  visibility: hidden;
}

main:not(.scored):has([data-dragged]) .done {
  opacity: 1;
}

/* The hand gives way, so that a phone shows all six players' points. */
@media (max-width: 35.99em) and (orientation: portrait) {
  main.table-layout.scored {
    --hand-height: 6rem;
  }
}
</style>
