<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { TURNS_RANGE, USUAL_TURNS } from '@shared/games/spellitony/info';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';
import TimeLimitField from './TimeLimitField.vue';

const options = defineModel<SpellitonyOptions>({ required: true });
const { turnsEach, timeLimitMinutes } = toRefs(options);
</script>

<template>
  <NumberOrChoice
    v-model="turnsEach"
    :label="t('spellitony.options.turns')"
    :named="[{ value: 'off', label: t('spellitony.options.untilStuck') }]"
    :numbered="t('spellitony.options.setTurns')"
    :unit="t('spellitony.options.turnsEach')"
    :usual="USUAL_TURNS"
    v-bind="TURNS_RANGE"
  />
  <TimeLimitField v-model="timeLimitMinutes" />
</template>
