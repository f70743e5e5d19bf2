<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { GAMES } from '@shared/games';
import { type Handicap, HANDICAP_RANGES } from '@shared/handicaps';
import { LIMITED_HINTS } from '@shared/house-rules';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/kit/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/kit/controls/ToggleSwitch.vue';
import { useCurrentTable } from '@renderer/session/table';

const HINTS: Choice<Handicap['hints'] | null>[] = [
  { value: null, label: t('byHand.hints.table') },
  { value: 'limited', label: t('byHand.hints.limited', { count: LIMITED_HINTS }) },
  { value: 'free', label: t('byHand.hints.free') },
];

const { seatId } = defineProps<{ seatId: string }>();
const { table, you, attempt } = useCurrentTable();

const inForce = computed(() => you.value.handicaps?.[seatId] ?? {});
const byHand = computed(() => you.value.host?.setByHand?.includes(seatId));

// Quick presses build on each other, and not on the host's last answer.
const draft = ref(inForce.value);
const unanswered = ref(0);
watch([inForce, unanswered], () => {
  if (unanswered.value === 0) draft.value = inForce.value;
});

async function change(part: Handicap): Promise<void> {
  draft.value = { ...draft.value, ...part };
  unanswered.value++;
  await attempt({ type: 'set-handicap', seatId, handicap: draft.value });
  unanswered.value--;
}
</script>

<template>
  <details>
    <summary>{{ t('handicap.one') }}</summary>
    <div class="stack">
      <div class="amounts cluster">
        <NumberStepper
          v-for="amount in GAMES[table.rules.game].handicaps.offers"
          :key="amount"
          :model-value="draft[amount] ?? 0"
          :label="t(`byHand.${amount}`)"
          :min="HANDICAP_RANGES[amount][0]"
          :max="HANDICAP_RANGES[amount][1]"
          :step="amount === 'extraPercent' ? 10 : 1"
          @update:model-value="change({ [amount]: $event })"
        />
      </div>
      <ChoiceGroup
        v-if="table.rules.hints !== 'free'"
        :model-value="draft.hints ?? null"
        :label="t('byHand.hints')"
        :options="HINTS"
        @update:model-value="change({ hints: $event ?? undefined })"
      />
      <ToggleSwitch
        v-if="table.rules.unlistedWords === 'challenge'"
        :model-value="draft.safeTries ?? false"
        :label="t('byHand.safeTries')"
        :hint="t('byHand.safeTriesHint')"
        @update:model-value="change({ safeTries: $event })"
      />
      <AppButton v-if="byHand" @click="attempt({ type: 'set-handicap', seatId, handicap: null })">
        {{ t(table.fair ? 'byHand.leaveToFair' : 'byHand.clear') }}
      </AppButton>
    </div>
  </details>
</template>

<style scoped>
.amounts {
  gap: var(--space-4);
}
</style>
