<script setup lang="ts">
import { computed, useId } from 'vue';
import { BOT_SPEEDS, type BotSpeed } from '@shared/games/bots';
import { t } from '@shared/i18n';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useCurrentTable } from '@renderer/connection/table';

const speeds = computed(() =>
  BOT_SPEEDS.map((value) => ({ value, label: t(`tableSettings.${value}`) })),
);

const { table, you, attempt } = useCurrentTable();
const preferences = usePreferences();
const titleId = useId();

const hintsTaken = computed(() =>
  (you.value.host?.hintCounts ?? [])
    .flatMap((count, seat) => (count > 0 ? `${table.value.seats[seat]?.name} ${count}` : []))
    .join(', '),
);

function chooseSpeed(speed: BotSpeed): void {
  preferences.botSpeed = speed;
  void attempt({ type: 'set-bot-speed', speed });
}
</script>

<template>
  <section class="table-settings stack" :aria-labelledby="titleId">
    <h3 :id="titleId" class="eyebrow">{{ t('tableSettings.title') }}</h3>
    <ChoiceGroup
      v-if="table.seats.some(({ bot }) => bot)"
      :model-value="table.botSpeed"
      :label="t('tableSettings.botSpeed')"
      :options="speeds"
      @update:model-value="chooseSpeed"
    />
    <ToggleSwitch
      :model-value="table.showsHints"
      :label="t('tableSettings.showHints')"
      :hint="t('tableSettings.showHintsHint')"
      @update:model-value="attempt({ type: 'show-hints', shown: $event })"
    />
    <!-- Folded away, since others may be looking at the host's screen. -->
    <details v-if="table.match && !table.showsHints" class="smaller">
      <summary>{{ t('tableSettings.hintsTaken') }}</summary>
      <p>{{ hintsTaken || t('tableSettings.noHintsTaken') }}</p>
    </details>
  </section>
</template>

<style scoped>
.table-settings {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line-soft);
}

summary {
  padding-block: var(--space-3);
  cursor: pointer;
}

p {
  overflow-wrap: anywhere;
}
</style>
