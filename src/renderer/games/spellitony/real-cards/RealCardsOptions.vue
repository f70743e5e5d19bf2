<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { Language } from '@shared/languages';
import LetterValuesEditor from '@renderer/games/spellitony/LetterValuesEditor.vue';
import TimeLimitField from '@renderer/games/spellitony/TimeLimitField.vue';

defineProps<{ language: Language }>();
const options = defineModel<SpellitonyOptions>({ required: true });
const { timeLimitMinutes, letterValues } = toRefs(options);
</script>

<template>
  <TimeLimitField v-model="timeLimitMinutes" />
  <LetterValuesEditor v-model="letterValues" :language="language" />
</template>
