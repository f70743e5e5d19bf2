<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { ref, shallowRef, useId } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { useArrival } from '@renderer/connection/arrival';
import { useHostLink } from '@renderer/connection/host-link';

const arrival = useArrival();
const hostLink = useHostLink();
const titleId = useId();
const asking = ref(false);
const replaced = shallowRef<Outcome<unknown> | null>(null);

async function replace(): Promise<void> {
  replaced.value = await arrival.replaceLink();
}
</script>

<template>
  <section class="host-link stack" :aria-labelledby="titleId">
    <h3 :id="titleId" class="eyebrow">{{ t('hostLink.title') }}</h3>
    <ToggleSwitch
      :model-value="hostLink.remembered === hostLink.key?.token"
      :label="t('hostLink.remember')"
      :hint="t('hostLink.rememberHint')"
      @update:model-value="hostLink.remember($event ? (hostLink.key?.token ?? '') : '')"
    />
    <AppButton :icon="KeyRound" @click="asking = true">{{ t('hostLink.replace') }}</AppButton>
    <div role="status">
      <InlineNote
        v-if="replaced"
        :tone="replaced.ok ? 'good' : 'bad'"
        @vue:mounted="$event.el?.scrollIntoView({ block: 'nearest' })"
      >
        {{ replaced.ok ? t('hostLink.replaced') : say(replaced.why) }}
      </InlineNote>
    </div>
    <ConfirmDialog
      v-if="asking"
      v-model:open="asking"
      :title="t('hostLink.askReplace')"
      :description="t('hostLink.replaceWarning')"
      :confirm-label="t('hostLink.replace')"
      @confirm="replace"
    />
  </section>
</template>

<style scoped>
.host-link {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line-soft);
}
</style>
