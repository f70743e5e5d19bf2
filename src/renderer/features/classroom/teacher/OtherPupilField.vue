<script setup lang="ts">
import { computed } from 'vue';
import { localeTag, t } from '@shared/i18n';
import type { Pupil } from '@shared/classroom/views';
import SelectField from '@renderer/ui/controls/SelectField.vue';

const chosenId = defineModel<string | null>({ required: true });
const { pupils, except } = defineProps<{ label: string; pupils: Pupil[]; except?: Pupil }>();

const options = computed(() => [
  { value: null, label: t('results.choose') },
  ...pupils
    .filter(({ id }) => id !== except?.id)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, localeTag(), { numeric: true })),
]);
</script>

<template>
  <SelectField v-model="chosenId" :label="label" :options="options" />
</template>
