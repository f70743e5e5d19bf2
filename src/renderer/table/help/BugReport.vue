<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { t } from '@shared/messages';
import type { NetworkCheck } from '@shared/network-check';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';
import { bugDetails } from './bug-details';

const props = defineProps<{ check: NetworkCheck | null }>();
const table = useTable();
const box = useTemplateRef('box');
const details = ref('');
const outcome = ref('');

/** By the old command: plain HTTP has no `navigator.clipboard`, and the app grants no permissions. */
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
  box.value?.focus();
  box.value?.setSelectionRange(0, details.value.length);
  outcome.value = document.execCommand('copy') ? t('help.copied') : t('help.notCopied');
}
</script>

<template>
  <div class="bug-report cluster">
    <AppButton size="small" :icon="Copy" @click="copy">{{ t('help.copyDetails') }}</AppButton>
    <p class="soft smaller" role="status">{{ outcome }}</p>
    <textarea
      v-if="details"
      ref="box"
      class="sunken"
      :value="details"
      :aria-label="t('help.details')"
      rows="6"
      readonly
    />
  </div>
</template>

<style scoped>
.bug-report {
  gap: var(--space-2) var(--space-3);
  align-items: center;
}

/* iOS zooms in on a field whose text is any smaller. */
textarea {
  width: 100%;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  color: var(--text);
  font: var(--text-md) / 1.4 var(--font-text);
  resize: none;
}
</style>
