<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { presetOf, PRESETS, withPreset } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useCurrentTable } from '@renderer/connection/table';
import { differences, listsInUse } from '@renderer/table/rule-differences';

const CustomiseDialog = defineAsyncComponent(() => import('./CustomiseDialog.vue'));

const presets = computed(() =>
  PRESETS.map((value) => ({ value, label: t(`lobby.preset.${value}`) })),
);
const { table, isHost, attempt } = useCurrentTable();
const customising = ref(false);
const changes = computed(() =>
  differences(table.value.rules, gameUi(table.value.rules.game), listsInUse(table.value)),
);
const preset = computed({
  get: () => presetOf(table.value.rules),
  set: (next) => next && attempt({ type: 'set-rules', rules: withPreset(table.value.rules, next) }),
});
</script>

<template>
  <PaperPanel class="rules-panel" :title="t('lobby.houseRules')">
    <template v-if="isHost" #actions>
      <AppButton
        class="customise"
        variant="quiet"
        size="small"
        :icon="SlidersHorizontal"
        @click="customising = true"
      >
        {{ t('lobby.customise') }}
      </AppButton>
    </template>
    <ChoiceGroup
      v-if="isHost"
      v-model="preset"
      class="presets"
      :label="t('lobby.presets')"
      hide-label
      :options="presets"
    />
    <ul v-if="changes.length > 0" class="plain-list cluster" :aria-label="t('lobby.differences')">
      <li v-for="change in changes" :key="change" class="smaller">{{ change }}</li>
    </ul>
    <p v-else class="soft smaller">{{ t('lobby.noDifferences') }}</p>
    <CustomiseDialog v-if="customising" :key="table.rules.game" v-model:open="customising" />
  </PaperPanel>
</template>

<style scoped>
.rules-panel {
  padding: var(--space-4);
}

.customise {
  margin: calc(-1 * var(--space-2));
}

.presets {
  margin-bottom: var(--space-3);
}

ul {
  gap: var(--space-1);
}

li {
  padding: 0.125rem var(--space-2);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
  color: var(--paper-pen);
  overflow-wrap: anywhere;
}
</style>
