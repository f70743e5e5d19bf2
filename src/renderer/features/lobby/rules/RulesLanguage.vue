<script setup lang="ts">
import { computed, ref } from 'vue';
import type { HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { type LanguageId, languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import { hasOwnCards } from './presets';

// Each language brings its own cards, so a host who has changed theirs is asked first.
const { rules, save } = defineProps<{
  rules: HouseRules;
  save: (rules: HouseRules) => Promise<unknown>;
}>();

const asked = ref<LanguageId | null>(null);
const saving = ref<LanguageId | null>(null);
const shown = computed(() => asked.value ?? saving.value ?? languageOf(rules).id);

function choose(id: LanguageId): void {
  if (hasOwnCards(rules)) asked.value = id;
  else void change(id);
}

async function change(id: LanguageId): Promise<void> {
  saving.value = id;
  await save(withLanguage(rules, id));
  saving.value = null;
}
</script>

<template>
  <LanguageField :model-value="shown" @update:model-value="choose" />
  <ConfirmDialog
    v-if="asked"
    :title="t('wordsIn.askChange')"
    :description="t('wordsIn.cardsLost')"
    :confirm-label="t('wordsIn.change')"
    danger
    @confirm="change(shown)"
    @update:open="asked = null"
  />
</template>
