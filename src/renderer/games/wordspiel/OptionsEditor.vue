<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { sum } from '@shared/lists';
import { t } from '@shared/i18n';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import LetterTableEditor from '@renderer/ui/rules/LetterTableEditor.vue';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

defineProps<{ language: Language }>();
const options = defineModel<WordSpielOptions>({ required: true });
const { rounds, handSize, swaps, trade, noRepeats, letterCounts } = toRefs(options);
</script>

<template>
  <NumberOrChoice
    v-model="rounds"
    :label="t('wordspiel.options.rounds')"
    :named="[{ value: 'one-each', label: t('wordspiel.options.oneEach') }]"
    :numbered="t('wordspiel.options.fixed')"
    :unit="t('wordspiel.options.howManyRounds')"
    :usual="5"
    :min="1"
    :max="10"
  />
  <div class="pair cluster">
    <NumberStepper v-model="handSize" :label="t('wordspiel.options.handSize')" :min="5" :max="12" />
    <NumberStepper v-model="swaps" :label="t('wordspiel.options.swaps')" :min="0" :max="5" />
  </div>
  <ToggleSwitch
    v-model="trade"
    :label="t('wordspiel.options.trade')"
    :hint="t('wordspiel.options.tradeHint')"
  />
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

<style scoped>
.pair {
  gap: var(--space-3);
  justify-content: space-between;
}
</style>
