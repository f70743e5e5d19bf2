<script setup lang="ts">
import type { LetterTable } from '@shared/games/cards';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import LetterTableEditor from '@renderer/ui/rules/LetterTableEditor.vue';

defineProps<{ language: Language }>();
const letterValues = defineModel<LetterTable>({ required: true });
</script>

<template>
  <LetterTableEditor
    v-model="letterValues"
    :title="t('spellitony.options.values')"
    :hint="t('spellitony.options.valuesHint')"
    :letters="[...new Set(language.letterSet)]"
    :usual="language.letterValues"
    :most="99"
  />
</template>
