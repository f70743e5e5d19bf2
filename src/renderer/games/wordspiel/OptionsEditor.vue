<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

const options = defineModel<WordSpielOptions>({ required: true });
const { rounds, handSize, wildCards } = toRefs(options);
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
  <NumberStepper v-model="handSize" :label="t('wordspiel.options.handSize')" :min="5" :max="12" />
  <ToggleSwitch
    v-model="wildCards"
    :label="t('wordspiel.options.wildCards')"
    :hint="t('wordspiel.options.wildCardsHint')"
  />
</template>
