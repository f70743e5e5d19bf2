<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable, useTable } from '@renderer/connection/table';
import { useAnswer } from '@renderer/connection/use-answer';
import { useMatch } from '@renderer/table/use-match';
import { gameUi } from '@renderer/games';

// What the rules now ask, and the press that does the table's part of it.
const props = defineProps<{ word: string; isAllowed: boolean }>();
/** The seat that takes its word back, or null to play on as things are. */
const emit = defineEmits<{ settle: [seat: number | null] }>();

const { ask } = useTable();
const { table } = useCurrentTable();
const { names } = useMatch();

const whose = useAnswer(
  () => props.word,
  (word) => ask({ type: 'whose-word', word }),
);
const seats = computed(() => (whose.value?.ok ? whose.value.value : []));
const asked = computed(() =>
  props.isAllowed ? 'judge.stands' : gameUi(table.value.rules.game).refusedWord,
);
</script>

<template>
  <div v-if="whose" class="outcome stack">
    <p v-if="asked" class="asked">{{ t(asked) }}</p>
    <p v-if="seats.length > 1" class="soft">{{ t('judge.whose') }}</p>
    <div class="cluster">
      <AppButton v-for="seat in seats" :key="seat" variant="primary" @click="emit('settle', seat)">
        {{ t('judge.takesBack', { name: names[seat] ?? '' }) }}
      </AppButton>
      <AppButton v-if="seats.length > 0" variant="quiet" @click="emit('settle', null)">
        {{ t('judge.letStand') }}
      </AppButton>
      <AppButton v-else variant="primary" :icon="Play" @click="emit('settle', null)">
        {{ t('judge.playOn') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
}

.asked {
  font-size: var(--text-lg);
  font-weight: 700;
  line-height: 1.25;
}

.cluster > * {
  flex: 1 1 auto;
}
</style>
