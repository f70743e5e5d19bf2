<script setup lang="ts">
import { t } from '@shared/i18n';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';

const open = defineModel<boolean>('open', { default: true });
defineProps<{ title: string; description: string; confirmLabel: string; danger?: boolean }>();
const emit = defineEmits<{ confirm: [] }>();

function confirm(): void {
  emit('confirm');
  open.value = false;
}
</script>

<template>
  <AppDialog v-model:open="open" :title="title" :description="description" size="small">
    <template #actions>
      <AppButton :autofocus="danger" @click="open = false">{{ t('cancel') }}</AppButton>
      <AppButton :variant="danger ? 'danger' : 'primary'" :autofocus="!danger" @click="confirm">
        {{ confirmLabel }}
      </AppButton>
    </template>
  </AppDialog>
</template>
