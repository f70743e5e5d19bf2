<script setup lang="ts">
import { computed } from 'vue';
import { toRefs } from '@vueuse/core';
import { TOO_LONG } from '@shared/games/spellitony/info';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import LetterValuesEditor from './LetterValuesEditor.vue';

const setChoices = computed((): Choice<SpellitonyOptions['sets']>[] => [
  { value: 1, label: t('spellitony.options.oneSet') },
  { value: 2, label: t('spellitony.options.twoSets') },
]);

defineProps<{ language: Language }>();
const options = defineModel<SpellitonyOptions>({ required: true });
const { sets, freshWords, turnsEach, wordlessCircles, letterValues } = toRefs(options);
</script>

<template>
  <ChoiceGroup
    v-model="sets"
    :label="t('spellitony.options.sets')"
    :options="setChoices"
    :hint="t('spellitony.options.setsHint')"
  />
  <ToggleSwitch
    v-model="freshWords"
    :label="t('spellitony.options.fresh')"
    :hint="t('spellitony.book.fresh', { letters: TOO_LONG })"
  />
  <NumberStepper
    v-if="turnsEach === 'off'"
    v-model="wordlessCircles"
    :label="t('spellitony.options.circles')"
    :hint="t('spellitony.options.circlesHint')"
    :min="1"
    :max="3"
  />
  <LetterValuesEditor v-model="letterValues" :language="language" />
</template>
