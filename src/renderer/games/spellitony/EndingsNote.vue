<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppPopover from '@renderer/ui/controls/AppPopover.vue';
import { useTable } from '@renderer/connection/table';
import { waysToEnd } from './endings';

defineProps<{ wordlessTurns: number }>();

const table = useTable();
const ways = computed(() => {
  const rules = table.view?.table.rules;
  return rules?.game === 'spellitony' ? waysToEnd(rules.options) : [];
});
</script>

<template>
  <AppPopover side="top">
    <template #trigger>
      <AppButton
        class="endings-note"
        :class="{ stuck: wordlessTurns > 0 }"
        variant="quiet"
        size="small"
        :icon="CircleHelp"
      >
        {{ t('spellitony.board.endings', { wordlessTurns }) }}
      </AppButton>
    </template>
    <h2 class="eyebrow">{{ t('spellitony.board.endsWhen') }}</h2>
    <ul>
      <li v-for="way in ways" :key="way">{{ way }}</li>
    </ul>
  </AppPopover>
</template>

<style scoped>
button.endings-note {
  padding-inline: var(--space-2);
  color: var(--text-soft);
  font-size: max(var(--text-xs), 0.85em);
  font-weight: 400;
  text-align: start;
}

button.stuck {
  color: var(--text-accent);
  font-weight: 700;
}

ul {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-2) 0 0 var(--space-4);
  font-size: var(--text-sm);
}
</style>
