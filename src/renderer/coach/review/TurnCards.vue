<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import type { ReviewTurn } from '@shared/game-record';
import CardRow from '../CardRow.vue';
import { type GameTerms, positionsOf } from './game-terms';

const { turn, terms } = defineProps<{ turn: ReviewTurn; names: string[]; terms: GameTerms }>();

const face = computed(() => ({ values: terms.values, lowercase: terms.lowercase }));
const hands = computed(() => turn.hands.map((hand) => [...hand].sort().join('')));

/** The cards in the player's hand that the best word would have taken. */
const wanted = computed(() => {
  const { best, board, seat } = turn;
  if (!best) return [];
  const letters = terms.fromHand(best, board).map((position) => best.word.charAt(position));
  return positionsOf(letters.join(''), hands.value[seat] ?? '');
});
</script>

<template>
  <div class="turn-cards felt on-felt">
    <div class="board">
      <p class="eyebrow">{{ terms.boardName }}</p>
      <CardRow v-if="turn.board" :letters="turn.board.slice(-terms.boardCards)" v-bind="face" />
      <p v-else class="soft">Nothing yet. This turn opens the game.</p>
    </div>
    <ul class="plain-list" aria-label="Hands">
      <li v-for="(hand, seat) in hands" :key="seat" :aria-current="seat === turn.seat">
        <span class="name">
          <Play v-if="seat === turn.seat" aria-hidden="true" />
          <span class="truncate">{{ names[seat] }}</span>
        </span>
        <CardRow
          v-if="hand"
          :letters="hand"
          :marked="seat === turn.seat ? wanted : []"
          v-bind="face"
        />
        <span v-else class="soft">No cards</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.turn-cards {
  container-type: inline-size;
  padding: var(--space-3) var(--space-2) var(--space-2);
  border-radius: var(--radius-md);
  box-shadow: inset 0 2px 8px rgb(0 0 0 / 30%);
}

.board {
  --largest-card: clamp(2rem, 8cqw, 3rem);
  display: grid;
  grid-template-rows: auto minmax(calc(var(--largest-card) * 1.36), auto);
  gap: var(--space-1);
  place-items: center;
  margin-bottom: var(--space-3);
}

.board .card-row {
  justify-content: center;
}

li {
  --largest-card: clamp(1.5rem, 6cqw, 2.125rem);
  display: grid;
  grid-template-columns: clamp(3.75rem, 22cqw, 9rem) minmax(0, 1fr);
  gap: var(--space-2);
  align-items: center;
  min-height: calc(var(--largest-card) * 1.36 + var(--space-3));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
}

li[aria-current='true'] {
  background: var(--fill-chosen);
  color: var(--text-accent);
  font-weight: 700;
}

.name {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  font-size: var(--text-sm);
}

.name .lucide {
  width: 0.7em;
  fill: currentcolor;
}
</style>
