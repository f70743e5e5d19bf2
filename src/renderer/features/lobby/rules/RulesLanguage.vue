<script setup lang="ts">
import { computed, ref } from 'vue';
import type { HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { type LanguageId, languageOf } from '@shared/languages';
import LanguageField from '@renderer/features/common/LanguageField.vue';

const { rules, save } = defineProps<{
  rules: HouseRules;
  save: (rules: HouseRules) => Promise<unknown>;
}>();

const saving = ref<LanguageId | null>(null);
const shown = computed(() => saving.value ?? languageOf(rules).id);

async function change(id: LanguageId): Promise<void> {
  saving.value = id;
  await save(withLanguage(rules, id));
  saving.value = null;
}
</script>

<template>
  <LanguageField :model-value="shown" @update:model-value="change" />
</template>
