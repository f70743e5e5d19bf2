<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import { MAX_NAME_LENGTH } from '@shared/text';
import TextField from './controls/TextField.vue';

const name = defineModel<string>({ required: true });
defineProps<{ label?: string }>();

const field = useTemplateRef('field');
defineExpose({ focus: () => field.value?.focus() });
</script>

<template>
  <TextField
    ref="field"
    v-model="name"
    :label="label ?? t('kit.yourName')"
    :maxlength="MAX_NAME_LENGTH"
    autocapitalize="words"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
  />
</template>
