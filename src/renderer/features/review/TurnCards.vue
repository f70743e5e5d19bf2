<script setup lang="ts">
import { computed } from 'vue';
import type { ReviewTurn } from '@shared/games/game-record';
import { t } from '@shared/i18n';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import { positionsOf } from '@renderer/ui/cards/card-picture';
import type { GameTerms } from '@renderer/table/game-ui';

const {
  turn,
  hand: given,
  terms,
} = defineProps<{
  turn: ReviewTurn;
  /** In place of the hand of the turn's own player. */
  hand?: string;
  terms: GameTerms;
  small?: boolean;
}>();

const hand = computed(() => [...(given ?? turn.hands[turn.seat] ?? '')].sort().join(''));

/** The cards in the hand that the best word would have taken. */
const wanted = computed(() => {
  const { best, board } = turn;
  if (!best) return [];
  const letters = terms.fromHand(best, board).map((position) => best.word.charAt(position));
  return positionsOf(letters.join(''), hand.value);
});
</script>

<template>
  <div class="turn-cards felt on-felt" :class="{ small }">
    <div class="place">
      <p class="eyebrow">{{ t(terms.boardName) }}</p>
      <CardRow
        v-if="turn.board"
        :letters="turn.board.slice(-terms.boardCards)"
        :face="terms.face"
      />
      <p v-else class="soft">{{ t('review.emptyBoard') }}</p>
    </div>
    <div class="place" role="group" :aria-label="t('review.inHand')">
      <p class="eyebrow" aria-hidden="true">{{ t('review.inHand') }}</p>
      <CardRow :letters="hand" :marked="wanted" :face="terms.face" />
    </div>
  </div>
</template>

<style scoped>
.turn-cards {
  display: grid;
  gap: var(--space-2);
  align-content: start;
  padding: var(--space-3) var(--space-2);
  border-radius: var(--radius-md);
  box-shadow: inset 0 2px 8px rgb(0 0 0 / 30%);
}

.place {
  --largest-card: clamp(1.875rem, 4vmin + 0.875rem, 3.5rem);
  display: grid;
  grid-template-rows: auto minmax(calc(var(--largest-card) * 1.36), auto);
  gap: var(--space-1);
  place-items: center;
}

.small {
  gap: var(--space-1);
  padding: var(--space-2) var(--space-1);
}

.small .place {
  --largest-card: 1.75rem;
}

.card-row {
  justify-content: center;
}
</style>
