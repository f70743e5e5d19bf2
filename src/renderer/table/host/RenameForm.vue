<script setup lang="ts">
import { ref } from 'vue';
import { say, t } from '@shared/i18n';
import type { SeatView } from '@shared/protocol/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import NameField from '@renderer/ui/NameField.vue';
import { useCurrentTable } from '@renderer/connection/table';

const { seat } = defineProps<{ seat: SeatView; autofocus?: boolean }>();
const emit = defineEmits<{ renamed: [] }>();
const { act } = useCurrentTable();

const name = ref(seat.name);
const refusal = ref<string | null>(null);

async function rename(): Promise<void> {
  const outcome = await act({ type: 'rename-seat', seatId: seat.seatId, name: name.value });
  refusal.value = outcome.ok ? null : say(outcome.why);
  if (outcome.ok) emit('renamed');
}
</script>

<template>
  <form class="field-and-button" @submit.prevent="rename">
    <NameField v-model="name" :label="t('roster.name')" :error="refusal" :autofocus="autofocus" />
    <AppButton type="submit">{{ t('roster.rename') }}</AppButton>
  </form>
</template>
