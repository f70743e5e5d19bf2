<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import type { NetworkCheck } from '@shared/protocol/network-check';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import CopyBox from '@renderer/ui/controls/CopyBox.vue';
import { desktop } from '@renderer/connection/desktop';
import { useTable } from '@renderer/connection/table';
import { bugDetails } from './bug-details';

const props = defineProps<{ check: NetworkCheck | null }>();
const table = useTable();
const box = useTemplateRef('box');
const details = ref('');
const outcome = ref('');

async function copy(): Promise<void> {
  const { connection, farewell, view } = table;
  details.value = bugDetails({
    isDesktop: desktop !== undefined,
    userAgent: navigator.userAgent,
    window: { width: innerWidth, height: innerHeight },
    connection,
    farewell,
    view,
    check: props.check,
  });
  await nextTick();
  outcome.value = box.value?.copy() ? t('help.copied') : t('help.notCopied');
}
</script>

<template>
  <div class="bug-report cluster">
    <AppButton size="small" :icon="Copy" @click="copy">{{ t('help.copyDetails') }}</AppButton>
    <p class="soft smaller" role="status">{{ outcome }}</p>
    <CopyBox v-if="details" ref="box" :text="details" :label="t('help.details')" :rows="6" />
  </div>
</template>

<style scoped>
.bug-report {
  gap: var(--space-2) var(--space-3);
  align-items: center;
}
</style>
