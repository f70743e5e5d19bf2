<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';

// Asks first, because it can erase a great deal of typing. Other attributes go to the button.
defineOptions({ inheritAttrs: false });
defineProps<{ label: string; warning: string }>();
defineEmits<{ reset: [] }>();

const asking = ref(false);
</script>

<template>
  <AppButton v-bind="$attrs" :icon="RotateCcw" @click="asking = true">{{ label }}</AppButton>
  <ConfirmDialog
    v-if="asking"
    v-model:open="asking"
    :title="t('kit.askFirst', { action: label })"
    :description="warning"
    :confirm-label="t('kit.reset')"
    danger
    @confirm="$emit('reset')"
  />
</template>
