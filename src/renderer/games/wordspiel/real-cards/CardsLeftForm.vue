<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useRealCards } from '@renderer/table/real-cards/use-real-cards';
import { useMatch } from '@renderer/table/use-match';
import CardCount from './CardCount.vue';

/** With a `round`, it corrects that one. Otherwise it scores the round that has just ended. */
const { round, counted } = defineProps<{ round?: number; counted?: (number | null)[] }>();
const emit = defineEmits<{ done: [] }>();

const { match, names, looks } = useMatch();
const { attempt, enter } = useRealCards();

const scored = round ? match.value?.sheet.rows[round - 1]?.cells : undefined;
const counts = ref(names.value.map((_, seat) => scored?.[seat]?.points ?? counted?.[seat] ?? null));
const cardsLeft = computed(() => counts.value.filter((cards) => cards !== null));
const isComplete = computed(() => cardsLeft.value.length === counts.value.length);

function count(seat: number, cards: number | null): void {
  counts.value[seat] = cards;
  if (!round) void enter({ kind: 'count', cardsLeft: [...counts.value] });
}

async function score(): Promise<void> {
  if (await attempt({ kind: 'score-round', cardsLeft: cardsLeft.value, round })) emit('done');
}

function cancel(): void {
  if (round) emit('done');
  else void attempt({ kind: 'undo' });
}
</script>

<template>
  <form class="stack" @submit.prevent="score">
    <CardCount
      v-for="(name, seat) in names"
      :key="seat"
      :model-value="counts[seat] ?? null"
      :name="name"
      :names="names"
      :look="looks[seat]"
      @update:model-value="count(seat, $event)"
    />
    <div class="actions cluster">
      <p class="soft smaller" role="status">
        {{ isComplete && !counts.includes(0) ? t('wordspiel.realCards.nobodyOut') : '' }}
      </p>
      <AppButton variant="quiet" @click="cancel">
        {{ t(round ? 'cancel' : 'wordspiel.realCards.playOn') }}
      </AppButton>
      <AppButton type="submit" variant="primary" :disabled="!isComplete">
        {{ t('wordspiel.realCards.score') }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
form {
  gap: var(--space-2);
  container-type: inline-size;
}

.actions {
  align-items: center;
  justify-content: end;
}

p {
  flex: 1 1 10rem;
}
</style>
