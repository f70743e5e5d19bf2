<script setup lang="ts">
import { Check, Scale } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable } from '@renderer/connection/table';

const FairDialog = defineAsyncComponent(() => import('./FairDialog.vue'));

const { table } = useCurrentTable();
const choosing = ref(false);
</script>

<template>
  <AppButton :icon="table.fair ? Check : Scale" @click="choosing = true">
    {{ t(table.fair ? 'fair.isOn' : 'fair.title') }}
  </AppButton>
  <FairDialog v-if="choosing" v-model:open="choosing" />
</template>
