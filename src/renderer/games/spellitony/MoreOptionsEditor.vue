<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import LetterTableEditor from '@renderer/ui/rules/LetterTableEditor.vue';

defineProps<{ language: Language }>();
const options = defineModel<SpellitonyOptions>({ required: true });
const { wordlessCircles, letterValues } = toRefs(options);
</script>

<template>
  <NumberStepper
    v-model="wordlessCircles"
    :label="t('spellitony.options.circles')"
    :hint="t('spellitony.options.circlesHint')"
    :min="1"
    :max="3"
  />
  <LetterTableEditor
    v-model="letterValues"
    :title="t('spellitony.options.values')"
    :hint="t('spellitony.options.valuesHint')"
    :letters="[...new Set(language.letterSet)]"
    :usual="language.letterValues"
    :most="99"
  />
</template>
