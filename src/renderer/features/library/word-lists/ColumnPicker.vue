<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { EVERY_COLUMN, type ColumnChoice } from '@shared/library/word-import';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';

const column = defineModel<string | null>({ required: true });
const props = defineProps<{ columns: ColumnChoice[] }>();

/** Settled as the picker appears, so that it keeps its shape and the focus once answered. */
const isQuestion = column.value === null;

function labelOf(name: string): string {
  if (name === EVERY_COLUMN) return t('library.everyColumn');
  return /^[A-Z]{1,2}$/.test(name) ? t('library.column', { name }) : name;
}

const options = computed(() =>
  props.columns.map(({ name, examples }) => ({
    value: name,
    label: labelOf(name),
    description: `${examples.join(', ')}…`,
  })),
);
</script>

<template>
  <ChoiceGroup
    v-if="isQuestion"
    v-model="column"
    :label="t('library.whichColumn')"
    variant="cards"
    :options="options"
  />
  <SelectField
    v-else
    v-model="column"
    class="select"
    :label="t('library.wordColumn')"
    :options="options"
  />
</template>

<style scoped>
.select {
  max-width: 20rem;
}
</style>
