<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { ref } from 'vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import ConnectDialog from './ConnectDialog.vue';

const open = ref(false);
</script>

<template>
  <AppButton variant="quiet" size="small" :icon="CircleHelp" block @click="open = true">
    Can’t connect?
  </AppButton>
  <ConnectDialog v-if="open" v-model:open="open" />
</template>
