<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { desktop } from '@renderer/connection/desktop';
import { useHostLink } from '@renderer/connection/host-link';
import { useTable } from '@renderer/connection/table';

// What became of this device's place: it ended, or is `waiting` at a table that is out of reach.
defineProps<{ waiting: boolean }>();
const hostLink = useHostLink();
const table = useTable();
const wayOn = computed(() => {
  const cause = table.farewell?.cause;
  if (cause === 'closed') return t(hostLink.isHeld ? 'wayOn.anotherTable' : 'wayOn.thanks');
  if (cause === 'removed') return t('wayOn.askHost');
  return cause === 'protocol' && !desktop ? t('wayOn.reload') : '';
});

function stopWaiting(): void {
  table.disconnect();
  if (!hostLink.isHeld) hostLink.disconnect();
}
</script>

<template>
  <InlineNote v-if="hostLink.refused" role="alert">{{ t('hostLink.refused') }}</InlineNote>
  <InlineNote v-else-if="table.farewell" role="alert">
    <strong>{{ say(table.farewell.why) }}</strong> {{ wayOn }}
  </InlineNote>
  <PaperPanel
    v-if="waiting"
    class="return-note"
    :title="
      table.ticket ? t('return.waitingFor', { name: table.ticket.tableName }) : t('return.waiting')
    "
  >
    <p role="status">{{ t('return.placeKept') }}</p>
    <AppButton @click="stopWaiting">{{ t('return.stop') }}</AppButton>
  </PaperPanel>
  <slot v-else />
</template>

<style scoped>
.return-note {
  overflow-wrap: anywhere;
}

button {
  margin-top: var(--space-3);
}
</style>
