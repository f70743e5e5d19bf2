<script setup lang="ts">
import { computed } from 'vue';
import { describeHandicap } from '@shared/games/handicap-wording';
import { amountsOf } from '@shared/games/handicaps';
import { t } from '@shared/i18n';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useCurrentTable } from '@renderer/connection/table';

const { table, you } = useCurrentTable();

const handicapped = computed(() =>
  table.value.seats
    .map(({ seatId, name, bot }) => {
      const handicap = you.value.handicaps?.[seatId];
      // A bot has no use for hints or safe tries.
      return { seatId, name, handicap: bot ? amountsOf(handicap) : handicap };
    })
    .filter(({ handicap }) => handicap),
);
/** Those who sat down after the host had answered. */
const unasked = computed(() => {
  const { host } = you.value;
  if (!host || !table.value.fair) return [];
  return table.value.seats
    .filter(({ seatId, bot }) => !bot && host.abilities?.[seatId] === undefined)
    .map(({ name }) => name);
});
</script>

<template>
  <PaperPanel class="handicaps-panel" :title="t('handicap.title')">
    <ul v-if="handicapped.length > 0" class="plain-list smaller">
      <li v-for="{ seatId, name, handicap } in handicapped" :key="seatId">
        <b>{{ name }}:</b> {{ describeHandicap(handicap) }}
      </li>
    </ul>
    <p v-else class="soft smaller">{{ t('fair.even') }}</p>
    <InlineNote v-if="unasked.length > 0" class="unasked">
      {{ t('fair.unasked', { names: unasked }) }}
    </InlineNote>
  </PaperPanel>
</template>

<style scoped>
.handicaps-panel {
  padding: var(--space-4);
  overflow-wrap: anywhere;
}

.unasked {
  margin-top: var(--space-2);
}
</style>
