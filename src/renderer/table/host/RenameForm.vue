<script setup lang="ts">
import { ref } from 'vue';
import { say, t } from '@shared/messages';
import type { SeatView } from '@shared/views';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import NameField from '@renderer/kit/NameField.vue';
import { useLobby } from '@renderer/session/use-lobby';

const { seat } = defineProps<{ seat: SeatView; autofocus?: boolean }>();
const emit = defineEmits<{ renamed: [] }>();
const { act } = useLobby();

const name = ref(seat.name);
const refusal = ref<string | null>(null);

async function rename(): Promise<void> {
  const outcome = await act({ type: 'rename-seat', seatId: seat.seatId, name: name.value });
  refusal.value = outcome.ok ? null : say(outcome.why);
  if (outcome.ok) emit('renamed');
}
</script>

<template>
  <form @submit.prevent="rename">
    <NameField v-model="name" :label="t('roster.name')" :error="refusal" :autofocus="autofocus" />
    <AppButton type="submit">{{ t('roster.rename') }}</AppButton>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
  align-items: start;
}

/* Level with the field, under its label. */
button {
  margin-top: calc(1.4 * var(--text-sm) + var(--space-1));
}
</style>
