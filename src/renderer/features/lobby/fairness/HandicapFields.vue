<script setup lang="ts">
import { computed } from 'vue';
import { GAMES, type HouseRules } from '@shared/games';
import { type Handicap, HANDICAP_RANGES } from '@shared/games/handicaps';
import { LIMITED_HINTS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { useDraft } from '@renderer/features/common/use-draft';

const hintChoices = computed((): Choice<Handicap['hints'] | null>[] => [
  { value: null, label: t('byHand.hints.table') },
  { value: 'limited', label: t('byHand.hints.limited', { count: LIMITED_HINTS }) },
  { value: 'free', label: t('byHand.hints.free') },
]);

const { inForce, save } = defineProps<{
  rules: HouseRules;
  inForce: Handicap;
  /** Settles when the host has answered. */
  save(handicap: Handicap): Promise<unknown>;
}>();

const { draft, change } = useDraft(() => inForce, save);
</script>

<template>
  <div class="amounts cluster">
    <NumberStepper
      v-for="amount in GAMES[rules.game].handicaps.offers"
      :key="amount"
      :model-value="draft[amount] ?? 0"
      :label="t(`byHand.${amount}`)"
      :min="HANDICAP_RANGES[amount][0]"
      :max="HANDICAP_RANGES[amount][1]"
      @update:model-value="change({ [amount]: $event })"
    />
  </div>
  <ChoiceGroup
    v-if="rules.hints !== 'free'"
    :model-value="draft.hints ?? null"
    :label="t('byHand.hints')"
    :options="hintChoices"
    @update:model-value="change({ hints: $event ?? undefined })"
  />
  <ToggleSwitch
    v-if="rules.unlistedWords === 'challenge'"
    :model-value="draft.safeTries ?? false"
    :label="t('byHand.safeTries')"
    :hint="t('byHand.safeTriesHint')"
    @update:model-value="change({ safeTries: $event })"
  />
</template>

<style scoped>
.amounts {
  gap: var(--space-4);
}
</style>
