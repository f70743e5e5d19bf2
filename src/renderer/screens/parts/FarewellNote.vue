<script setup lang="ts">
import { computed } from 'vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';
import type { Farewell } from '@renderer/session/table-link';

const WAYS_ON: Partial<Record<Farewell['cause'], string>> = {
  closed: desktop ? 'Pick another table, or host your own.' : 'Thank you for playing.',
  removed: 'If that was a mistake, talk to the host and join again once they have let you back in.',
  protocol: desktop ? '' : 'Load this page again to get the host’s version.',
};

const table = useTable();
const wayOn = computed(() => table.farewell && WAYS_ON[table.farewell.cause]);
</script>

<template>
  <InlineNote v-if="table.farewell" role="alert">
    <strong>{{ table.farewell.reason }}</strong> {{ wayOn }}
  </InlineNote>
</template>
