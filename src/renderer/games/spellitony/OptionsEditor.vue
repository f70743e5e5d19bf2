<script setup lang="ts">
import { computed } from 'vue';
import { toRefs } from '@vueuse/core';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import NumberOrChoice from '@renderer/ui/rules/NumberOrChoice.vue';

const setChoices = computed((): Choice<SpellitonyOptions['sets']>[] => [
  { value: 1, label: t('spellitony.options.oneSet') },
  { value: 2, label: t('spellitony.options.twoSets') },
]);

const options = defineModel<SpellitonyOptions>({ required: true });
const { sets, timeLimitMinutes } = toRefs(options);
</script>

<template>
  <ChoiceGroup
    v-model="sets"
    :label="t('spellitony.options.sets')"
    :options="setChoices"
    :hint="t('spellitony.options.setsHint')"
  />
  <NumberOrChoice
    v-model="timeLimitMinutes"
    :label="t('spellitony.options.timeLimit')"
    :named="[{ value: 'off', label: t('spellitony.options.noLimit') }]"
    :numbered="t('spellitony.options.limited')"
    :unit="t('spellitony.options.minutes')"
    :usual="20"
    :min="1"
    :max="600"
  />
</template>
