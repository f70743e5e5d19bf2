<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import CopyBox from '@renderer/ui/controls/CopyBox.vue';

defineProps<{ text: string }>();
const box = useTemplateRef('box');
const shown = ref(false);
const outcome = ref('');

async function copy(): Promise<void> {
  shown.value = true;
  await nextTick();
  outcome.value = t(box.value?.copy() ? 'daily.copied' : 'help.notCopied');
}
</script>

<template>
  <AppButton :icon="Copy" @click="copy">{{ t('daily.copy') }}</AppButton>
  <div class="copy stack" :class="{ 'visually-hidden': !shown }">
    <CopyBox v-if="shown" ref="box" :text="text" :label="t('daily.result')" :rows="3" />
    <p class="soft smaller" role="status">{{ outcome }}</p>
  </div>
</template>

<style scoped>
.copy {
  flex-basis: 100%;
  order: 1;
  gap: var(--space-2);
  margin-top: var(--space-1);
}
</style>
