<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/kit/controls/NumberStepper.vue';
import SelectField from '@renderer/kit/controls/SelectField.vue';
import TextField from '@renderer/kit/controls/TextField.vue';
import { useTable } from '@renderer/session/table';

const DIRECTIONS = [
  { value: 1, label: 'Add' },
  { value: -1, label: 'Take away' },
];

const props = defineProps<{ names: string[]; totals: number[] }>();
const emit = defineEmits<{ close: [] }>();
const table = useTable();
const formId = useId();

const seat = ref(0);
const direction = ref(1);
const amount = ref(1);
const note = ref('');
const error = ref<string | null>(null);
const saving = ref(false);

const players = computed(() => props.names.map((label, value) => ({ value, label })));
const points = computed(() => direction.value * amount.value);
const before = computed(() => props.totals[seat.value] ?? 0);

async function save(): Promise<void> {
  if (saving.value) return;
  if (note.value.trim() === '') {
    error.value = 'Write a few words to say why.';
    return;
  }
  saving.value = true;
  const outcome = await table.act({
    type: 'correct',
    seat: seat.value,
    points: points.value,
    note: note.value,
  });
  saving.value = false;
  if (outcome.ok) emit('close');
  else error.value = outcome.reason;
}
</script>

<template>
  <AppDialog title="Correct a score" size="small" @update:open="emit('close')">
    <form :id="formId" @submit.prevent="save">
      <SelectField v-model="seat" label="Player" :options="players" />
      <div class="change">
        <ChoiceGroup v-model="direction" label="Change" :options="DIRECTIONS" />
        <NumberStepper v-model="amount" label="Points" :min="1" :max="999" />
      </div>
      <TextField
        v-model="note"
        label="Why?"
        hint="Everyone will see this note."
        maxlength="200"
        :error="error"
      />
      <p role="status">
        {{ names[seat] }}’s total goes from {{ before }} to <b>{{ before + points }}</b>.
      </p>
    </form>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="formId">Correct it</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
}

.change {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  justify-content: space-between;
}
</style>
