<script setup lang="ts">
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import WordLookUp from './WordLookUp.vue';

const open = defineModel<boolean>('open', { required: true });
</script>

<template>
  <AppDialog v-model:open="open" :title="t('lookUp.title')" size="small">
    <WordLookUp />
  </AppDialog>
</template>
