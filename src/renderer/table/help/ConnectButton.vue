<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';

const ConnectDialog = defineAsyncComponent(() => import('./ConnectDialog.vue'));

const open = ref(false);
</script>

<template>
  <AppButton variant="quiet" size="small" :icon="CircleHelp" block @click="open = true">
    {{ t('network.title') }}
  </AppButton>
  <ConnectDialog v-if="open" v-model:open="open" />
</template>
