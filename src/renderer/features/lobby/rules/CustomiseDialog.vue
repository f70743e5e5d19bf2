<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { shallowRef, watch } from 'vue';
import { presetRules } from '@shared/games/house-rules';
import { type Message, say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useNavigation } from '@renderer/ui/navigation';
import ResetButton from '@renderer/ui/rules/ResetButton.vue';
import { useHostLink } from '@renderer/connection/host-link';
import { useCurrentTable } from '@renderer/connection/table';
import RuleFields from './RuleFields.vue';
import SpellingWordsField from './SpellingWordsField.vue';

const open = defineModel<boolean>('open', { required: true });
const { table, you, act } = useCurrentTable();
const hostLink = useHostLink();
const navigation = useNavigation();

// Edits build on each other here, so that quick ones are not lost while the host answers.
const draft = shallowRef(table.value.rules);
const refusal = shallowRef<Message | null>(null);

// At once, because the last edit can come as the dialog closes.
watch(
  draft,
  async (rules) => {
    const outcome = await act({ type: 'set-rules', rules });
    refusal.value = outcome.ok ? null : outcome.why;
  },
  { flush: 'sync' },
);

function manageLists(): void {
  open.value = false;
  navigation.open('word-lists');
}
</script>

<template>
  <AppDialog v-model:open="open" :title="t('lobby.houseRules')" size="large">
    <RuleFields v-model="draft" :word-lists="you.host?.wordLists ?? []">
      <AppButton
        v-if="hostLink.isHeld"
        variant="quiet"
        size="small"
        :icon="ListPlus"
        @click="manageLists"
      >
        {{ t('lobby.yourLists') }}
      </AppButton>
      <template #game>
        <SpellingWordsField v-model="draft" :word-lists="you.host?.wordLists ?? []" />
      </template>
    </RuleFields>
    <template #actions>
      <InlineNote v-if="refusal" class="note" tone="bad">
        {{ t('lobby.notChanged', { why: refusal }) }}
      </InlineNote>
      <InlineNote v-else-if="table.obstacle && table.seats.length > 1" class="note" tone="bad">
        {{ say(table.obstacle) }}
      </InlineNote>
      <ResetButton
        variant="quiet"
        :label="t('lobby.resetAll')"
        :warning="t('lobby.resetAllWarning')"
        @reset="draft = presetRules(draft.game, 'book', draft.dictionary.language)"
      />
      <AppButton variant="primary" @click="open = false">{{ t('done') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.note {
  flex: 1 1 16rem;
  align-self: center;
  font-size: var(--text-sm);
}
</style>
