<script setup lang="ts">
import { computed } from 'vue';
import type { ReviewTurn } from '@shared/game-record';
import { t } from '@shared/messages';
import CardRow from '@renderer/kit/cards/CardRow.vue';
import type { GameTerms } from '@renderer/table/game-ui';

const { turn } = defineProps<{ turn: ReviewTurn; names: string[]; terms: GameTerms }>();

const others = computed(() =>
  turn.hands
    .map((hand, seat) => ({ seat, hand: [...hand].sort().join('') }))
    .filter(({ seat }) => seat !== turn.seat),
);
</script>

<template>
  <ul class="other-hands plain-list" :aria-label="t('review.otherHands')">
    <li v-for="{ seat, hand } in others" :key="seat">
      <p class="truncate soft">{{ t('review.held', { name: names[seat] ?? '' }) }}</p>
      <CardRow v-if="hand" :letters="hand" :face="{ lowercase: terms.face.lowercase }" />
      <p v-else>{{ t('review.noCards') }}</p>
    </li>
  </ul>
</template>

<style scoped>
.other-hands {
  --largest-card: 1.625rem;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
  gap: var(--space-2) var(--space-3);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line-soft);
  font-size: var(--text-sm);
}

li {
  min-width: 0;
  min-height: 3.5rem;
}
</style>
