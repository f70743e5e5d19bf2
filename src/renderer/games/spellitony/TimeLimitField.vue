<script setup lang="ts">
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

const minutes = defineModel<SpellitonyOptions['timeLimitMinutes']>({ required: true });
</script>

<template>
  <NumberOrChoice
    v-model="minutes"
    :label="t('spellitony.options.timeLimit')"
    :named="[{ value: 'off', label: t('spellitony.options.noLimit') }]"
    :numbered="t('spellitony.options.limited')"
    :unit="t('spellitony.options.minutes')"
    :usual="20"
    :min="1"
    :max="600"
  />
</template>
