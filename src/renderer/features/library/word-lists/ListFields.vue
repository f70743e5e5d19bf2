<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { type ListDetails, MAX_LIST_NAME_LENGTH, WORD_LIST_USES } from '@shared/languages/words';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { USE_ICONS } from './word-lists';

const details = defineModel<ListDetails>({ required: true });
defineProps<{ nameOnly?: boolean }>();
const uses = computed(() =>
  WORD_LIST_USES.map((value) => ({
    value,
    label: t(`library.use.${value}`),
    icon: USE_ICONS[value],
  })),
);

function change(changes: Partial<ListDetails>): void {
  details.value = { ...details.value, ...changes };
}
</script>

<template>
  <div class="list-fields stack">
    <TextField
      :model-value="details.name"
      :label="t('library.listName')"
      :maxlength="MAX_LIST_NAME_LENGTH"
      @update:model-value="change({ name: $event })"
    />
    <ChoiceGroup
      v-if="!nameOnly"
      :model-value="details.use"
      :label="t('library.listUse')"
      :options="uses"
      :hint="t(`library.useHint.${details.use}`)"
      @update:model-value="change({ use: $event })"
    />
    <ToggleSwitch
      v-if="!nameOnly"
      :model-value="details.favoured && details.use !== 'ban'"
      :label="t('library.spellingList')"
      :hint="t('library.spellingListHint')"
      :disabled="details.use === 'ban'"
      @update:model-value="change({ favoured: $event })"
    />
  </div>
</template>

<style scoped>
.list-fields {
  gap: var(--space-4);
  align-content: start;
}
</style>
