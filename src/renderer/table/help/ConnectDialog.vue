<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useCurrentTable } from '@renderer/connection/table';
import InviteCard from '@renderer/table/host/InviteCard.vue';
import DoorControls from '@renderer/table/host/DoorControls.vue';
import BugReport from './BugReport.vue';
import { findingsOf, useNetworkCheck } from './network-check';
import NextStep from './NextStep.vue';

const { table } = useCurrentTable();
const check = useNetworkCheck();
const findings = computed(() => check.value && findingsOf(check.value, table.value.invite.locked));
</script>

<template>
  <AppDialog :title="t('network.title')" :description="t('network.description')" size="large">
    <div class="columns stack">
      <ul v-if="findings" class="plain-list stack" :aria-label="t('network.found')">
        <li v-for="{ key, tone, text, steps } in findings" :key="key">
          <InlineNote :tone="tone">
            <p :class="{ news: steps.length > 0 }">{{ text }}</p>
            <NextStep v-if="steps.length > 0" :steps="steps" />
          </InlineNote>
        </li>
      </ul>
      <p v-else role="status">{{ t('network.waiting') }}</p>
      <div class="invite stack">
        <InviteCard />
        <DoorControls />
      </div>
    </div>
    <BugReport :check="check" />
  </AppDialog>
</template>

<style scoped>
.columns,
.invite,
ul {
  gap: var(--space-2);
}

.columns {
  gap: var(--space-4) var(--space-5);
  align-items: start;
}

.news {
  font-weight: 700;
}

@media (min-width: 50rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr) 20rem;
  }
}
</style>
