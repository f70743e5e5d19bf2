<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { BotLevel } from '@shared/games/bots';
import { type GameId, GAMES, type HouseRules } from '@shared/games';
import { MAX_SEATS, MIN_SEATS, presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { t } from '@shared/i18n';
import { hasWords, type TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import RuleFields from '@renderer/features/lobby/rules/RuleFields.vue';
import { gameChoices, levelChoices } from '@renderer/features/common/choices';
import { useDraft } from '@renderer/features/common/use-draft';
import { useRoom } from '@renderer/connection/room';

const games = computed(() => gameChoices());
const SIZES = range(MAX_SEATS + 1)
  .slice(MIN_SEATS)
  .map((value) => ({ value, label: String(value) }));
const bots = computed((): Choice<BotLevel | null>[] => [
  { value: null, label: t('plan.noBots') },
  ...levelChoices().map(({ value, label }) => ({
    value,
    label: t('plan.level', { level: label }),
  })),
]);

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();
const customising = ref(false);

const { draft, change } = useDraft(
  () => view.plan,
  (plan) => room.attempt({ type: 'set-plan', ...plan }),
);

/** The rules that every game has stay as she set them. */
function chooseGame(game: GameId): void {
  const { options } = presetRules(game, 'family', view.language);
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
          :options="games"
          @update:model-value="chooseGame"
        />
        <SelectField
          :model-value="draft.bots"
          :label="t('plan.bots')"
          :options="bots"
          @update:model-value="change({ bots: $event })"
        />
      </div>
      <InlineNote v-if="hasWords(view) && !GAMES[draft.rules.game].hasSpellingWords">{{
        t('plan.noSpelling', { game: GAMES[draft.rules.game].title })
      }}</InlineNote>
      <ToggleSwitch
        v-else-if="hasWords(view)"
        :model-value="draft.rules.spellingWords ?? true"
        :label="t('plan.spelling')"
        @update:model-value="change({ rules: { ...draft.rules, spellingWords: $event } })"
      />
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
