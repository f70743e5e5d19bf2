<script setup lang="ts">
import { computed } from 'vue';
import InlineNote from '../../components/InlineNote.vue';
import { desktop } from '../../connection/desktop';
import type { Farewell } from '../../connection/table-link';
import { useTable } from '../../stores/table';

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
