<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

defineOptions({ inheritAttrs: false });
const options = defineModel<WordSpielOptions>({ required: true });
const { rounds } = toRefs(options);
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
</template>
