<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { sum } from '@shared/lists';
import { t } from '@shared/i18n';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import LetterTableEditor from '@renderer/ui/rules/LetterTableEditor.vue';

defineProps<{ language: Language }>();
const options = defineModel<WordSpielOptions>({ required: true });
const { swaps, noRepeats, letterCounts } = toRefs(options);
</script>

<template>
  <NumberStepper v-model="swaps" :label="t('wordspiel.options.swaps')" :min="0" :max="5" />
  <ToggleSwitch v-model="noRepeats" :label="t('wordspiel.options.noRepeats')" />
  <LetterTableEditor
    v-model="letterCounts"
    :title="t('wordspiel.options.counts')"
    :hint="t('wordspiel.options.countsHint', { cards: sum(Object.values(letterCounts)) })"
    :letters="language.alphabet"
    :usual="language.letterCounts"
    :most="30"
  />
</template>
