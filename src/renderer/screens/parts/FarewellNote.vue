<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '@shared/messages';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';

const table = useTable();
const wayOn = computed(() => {
  const cause = table.farewell?.cause;
  if (cause === 'closed') return t(desktop ? 'wayOn.anotherTable' : 'wayOn.thanks');
  if (cause === 'removed') return t('wayOn.askHost');
  return cause === 'protocol' && !desktop ? t('wayOn.reload') : '';
});
</script>

<template>
  <InlineNote v-if="table.farewell" role="alert">
    <strong>{{ say(table.farewell.why) }}</strong> {{ wayOn }}
  </InlineNote>
</template>
