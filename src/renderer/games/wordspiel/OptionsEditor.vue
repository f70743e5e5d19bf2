<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import RoundsField from './RoundsField.vue';

const options = defineModel<WordSpielOptions>({ required: true });
const { handSize, wildCards } = toRefs(options);
</script>

<template>
  <RoundsField v-model="options" />
  <NumberStepper v-model="handSize" :label="t('wordspiel.options.handSize')" :min="5" :max="12" />
  <ToggleSwitch
    v-model="wildCards"
    :label="t('wordspiel.options.wildCards')"
    :hint="t('wordspiel.options.wildCardsHint')"
  />
</template>
