<script setup lang="ts">
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/messages';
import TableLayout from '@renderer/table/TableLayout.vue';
import { useMatch } from '@renderer/table/use-match';
import { promptFor, seatFacts } from './advice';
import LineEnding from './LineEnding.vue';
import LineSpiral from './LineSpiral.vue';
import RoundSummary from './RoundSummary.vue';
import StallVote from './StallVote.vue';
import WordComposer from './WordComposer.vue';

defineProps<{ game: WordSpielView }>();
const { seat, names } = useMatch();
</script>

<template>
  <TableLayout
    :class="{ scored: game.phase === 'scored' }"
    :heading="t('wordspiel.board.round', { round: game.round, rounds: game.rounds })"
    :prompt="promptFor(game, seat, names)"
    :seats="seatFacts(game)"
  >
    <template #centre>
      <LineSpiral
        class="spiral"
        :class="{ done: game.phase === 'scored' }"
        :game="game"
        data-drop="line"
      />
      <RoundSummary v-if="game.phase === 'scored'" :game="game" />
    </template>
    <template #notice><StallVote v-if="game.stallVotes" :votes="game.stallVotes" /></template>
    <template #hand>
      <WordComposer v-if="seat !== null" :key="`${game.round}/${seat}`" :game="game" :seat="seat" />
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

/* The hand gives way, so that a phone shows all six players' points. */
@media (max-width: 35.99em) and (orientation: portrait) {
  main.table-layout.scored {
    --hand-height: 6rem;
  }
}
</style>
