<script setup lang="ts">
import { computed } from 'vue';
import { type LanguageId, LANGUAGES } from '@shared/languages';
import { t } from '@shared/i18n';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { describeWords, explainNoWords } from '@renderer/ui/language-names';

// Chooses the language of the words, which need not be that of the screen.
const chosen = defineModel<LanguageId>({ required: true });
const options = computed(() =>
  Object.values(LANGUAGES).map((each) => ({ value: each.id, label: describeWords(each) })),
);
</script>

<template>
  <SelectField
    v-model="chosen"
    :label="t('wordsIn.label')"
    hide-label
    :hint="explainNoWords()"
    :options="options"
  />
</template>
