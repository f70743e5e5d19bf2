<script setup lang="ts">
import { ref, toRef } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import NameField from '@renderer/ui/NameField.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useCurrentTable } from '@renderer/connection/table';

/** `own` is for the device's owner; otherwise the seat is for somebody who shares it. */
const props = defineProps<{ own?: boolean }>();
const emit = defineEmits<{ seated: [] }>();
const { act } = useCurrentTable();
const preferences = usePreferences();

const name = props.own ? toRef(preferences, 'name') : ref('');
const refusal = ref<string | null>(null);
let asking = false;

async function sit(): Promise<void> {
  if (asking) return;
  asking = true;
  const outcome = await act({ type: 'sit', name: name.value });
  asking = false;
  refusal.value = outcome.ok ? null : say(outcome.why);
  if (outcome.ok) emit('seated');
}
</script>

<template>
  <form class="field-and-button" @submit.prevent="sit">
    <NameField
      v-model="name"
      :label="own ? undefined : t('lobby.name')"
      :error="refusal"
      :autofocus="!own"
    />
    <AppButton type="submit" :variant="own ? 'secondary' : 'primary'">
      {{ t(own ? 'lobby.takeSeat' : 'lobby.addPlayer') }}
    </AppButton>
  </form>
</template>
