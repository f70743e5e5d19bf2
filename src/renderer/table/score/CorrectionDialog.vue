<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { totalAfter } from '@shared/games/totals';
import { message, say, t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import RichText from '@renderer/ui/RichText.vue';
import { useTable } from '@renderer/connection/table';

const directions = computed(() => [
  { value: 1, label: t('correcting.add') },
  { value: -1, label: t('correcting.takeAway') },
]);

const props = defineProps<{ names: string[]; sheet: ScoreSheet }>();
const emit = defineEmits<{ close: [] }>();
const table = useTable();

const seat = ref(0);
const direction = ref(1);
const amount = ref(1);
const note = ref('');
const error = ref<string | null>(null);
const saving = ref(false);

const players = computed(() => props.names.map((label, value) => ({ value, label })));
const points = computed(() => direction.value * amount.value);
const handicap = computed(() => table.view?.you.sheetHandicaps?.given[seat.value] ?? undefined);
const effect = computed(() =>
  message('correcting.effect', {
    name: props.names[seat.value] ?? '',
    before: props.sheet.totals[seat.value] ?? 0,
    after: totalAfter(props.sheet, { seat: seat.value, points: points.value }, handicap.value),
  }),
);

async function save(): Promise<void> {
  if (saving.value) return;
  if (note.value.trim() === '') {
    error.value = t('correcting.needsNote');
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
  else error.value = say(outcome.why);
}
</script>

<template>
  <AppDialog
    v-slot="{ formId }"
    :submit="t('correcting.confirm')"
    :title="t('correcting.title')"
    size="small"
    @update:open="emit('close')"
  >
    <form :id="formId" @submit.prevent="save">
      <SelectField v-model="seat" :label="t('scorePad.player')" :options="players" />
      <div class="change cluster">
        <ChoiceGroup v-model="direction" :label="t('correcting.change')" :options="directions" />
        <NumberStepper v-model="amount" :label="t('scorePad.points')" :min="1" :max="999" />
      </div>
      <TextField
        v-model="note"
        :label="t('correcting.why')"
        :hint="t('correcting.noteIsSeen')"
        maxlength="200"
        :error="error"
      />
      <p role="status">
        <RichText :message="effect" />
        {{ handicap?.extraPercent ? t('correcting.withExtra') : '' }}
      </p>
    </form>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
}

.change {
  gap: var(--space-3);
  justify-content: space-between;
}
</style>
