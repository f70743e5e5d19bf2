<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';

const ConnectDialog = defineAsyncComponent(() => import('./ConnectDialog.vue'));

const open = ref(false);
</script>

<template>
  <AppButton variant="quiet" size="small" :icon="CircleHelp" block @click="open = true">
    {{ t('network.title') }}
  </AppButton>
  <ConnectDialog v-if="open" v-model:open="open" />
</template>
