<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { ref, shallowRef, watch } from 'vue';
import type { BotLevel } from '@shared/bot-levels';
import type { GameId, HouseRules } from '@shared/games';
import { MAX_SEATS, MIN_SEATS, presetRules } from '@shared/house-rules';
import { range } from '@shared/lists';
import { t } from '@shared/messages';
import type { LessonPlan, TeacherView } from '@shared/room/views';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import SelectField from '@renderer/kit/controls/SelectField.vue';
import RuleFields from '@renderer/screens/lobby/rules/RuleFields.vue';
import { gameChoices, levelChoices } from '@renderer/screens/parts/choices';
import { useRoom } from '@renderer/session/room';

const GAMES = gameChoices();
const SIZES = range(MAX_SEATS + 1)
  .slice(MIN_SEATS)
  .map((value) => ({ value, label: String(value) }));
const BOTS: Choice<BotLevel | null>[] = [
  { value: null, label: t('plan.noBots') },
  ...levelChoices().map(({ value, label }) => ({
    value,
    label: t('plan.level', { level: label }),
  })),
];

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();
const customising = ref(false);

// Quick edits build on each other, and not on the host's last answer.
const draft = shallowRef(view.plan);
const unanswered = ref(0);
watch([() => view.plan, unanswered], () => {
  if (unanswered.value === 0) draft.value = view.plan;
});

async function change(part: Partial<LessonPlan>): Promise<void> {
  draft.value = { ...draft.value, ...part };
  unanswered.value++;
  await room.attempt({ type: 'set-plan', ...part });
  unanswered.value--;
}

/** The rules that every game has stay as she set them. */
function chooseGame(game: GameId): void {
  const { options } = presetRules(game, 'family');
  void change({ rules: { ...draft.value.rules, game, options } as HouseRules });
}
</script>

<template>
  <PaperPanel :title="t('plan.title')">
    <template #actions>
      <AppButton variant="quiet" size="small" :icon="SlidersHorizontal" @click="customising = true">
        {{ t('lobby.houseRules') }}
      </AppButton>
    </template>
    <div class="stack">
      <ChoiceGroup
        :model-value="draft.tableSize"
        :label="t('plan.size')"
        :options="SIZES"
        @update:model-value="change({ tableSize: $event })"
      />
      <div class="pair">
        <SelectField
          :model-value="draft.rules.game"
          :label="t('plan.game')"
          :options="GAMES"
          @update:model-value="chooseGame"
        />
        <SelectField
          :model-value="draft.bots"
          :label="t('plan.bots')"
          :options="BOTS"
          @update:model-value="change({ bots: $event })"
        />
      </div>
    </div>
    <AppDialog
      v-if="customising"
      v-model:open="customising"
      :title="t('lobby.houseRules')"
      size="large"
    >
      <RuleFields
        :model-value="draft.rules"
        :word-lists="view.wordLists"
        @update:model-value="change({ rules: $event })"
      />
      <template #actions>
        <AppButton variant="primary" @click="customising = false">{{ t('done') }}</AppButton>
      </template>
    </AppDialog>
  </PaperPanel>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 8 * var(--text-unit)), 1fr));
  gap: var(--space-3);
}
</style>
