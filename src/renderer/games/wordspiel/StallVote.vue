<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useTable } from '@renderer/connection/table';
import { useMatch } from '@renderer/table/use-match';

const { votes } = defineProps<{ votes: readonly number[] }>();
const table = useTable();
const { match, seat } = useMatch();

const mayVote = computed(() => seat.value !== null && !votes.includes(seat.value));
const advice = computed(() => {
  const own = table.view?.you.seats ?? [];
  if (own.length === 0) return t('wordspiel.advice.playersVote');
  if (mayVote.value) return t('wordspiel.advice.mostMustAgree');
  if (seat.value !== null || own.every((each) => votes.includes(each)))
    return t('wordspiel.advice.voted');
  return t('wordspiel.advice.showToVote');
});

function vote(): void {
  if (seat.value === null || !match.value) return;
  const { turn } = match.value;
  void table.attempt({ type: 'move', seat: seat.value, turn, move: { type: 'score-now' } });
}
</script>

<template>
  <section class="stall-vote on-paper abreast raised" :aria-label="t('wordspiel.board.stuck')">
    <p>
      <strong>{{ t('wordspiel.board.isStuck') }}</strong>
      {{ advice }} {{ t('wordspiel.board.votes', { votes: votes.length }) }}
    </p>
    <AppButton v-if="mayVote" size="small" @click="vote">
      {{ t('wordspiel.board.scoreNow') }}
    </AppButton>
  </section>
</template>

<style scoped>
.stall-vote {
  justify-self: center;
  max-width: 26rem;
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-md);
  font-size: var(--text-xs);
  line-height: 1.2;
  animation: rise-in var(--motion-medium) var(--ease);
}

strong {
  display: block;
  font-size: var(--text-sm);
}

button {
  flex: none;
}
</style>
