<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { toRefs } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import { GAMES, type HouseRules } from '@shared/games';
import { LIMITED_HINTS, presetRules } from '@shared/house-rules';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { useNavigation } from '@renderer/kit/navigation';
import ResetButton from '@renderer/kit/rules/ResetButton.vue';
import { desktop } from '@renderer/session/desktop';
import { useLobby } from '@renderer/session/use-lobby';
import ClockField from './ClockField.vue';
import DictionaryEditor from './DictionaryEditor.vue';

const UNLISTED: Choice<HouseRules['unlistedWords']>[] = [
  { value: 'challenge', label: 'Can be challenged' },
  { value: 'refuse', label: 'Are refused' },
];
const HINTS: Choice<HouseRules['hints']>[] = [
  { value: 'off', label: 'Off' },
  { value: 'limited', label: `${LIMITED_HINTS} turns each` },
  { value: 'free', label: 'Free' },
];

const open = defineModel<boolean>('open', { required: true });
const { table, you, act } = useLobby();
const navigation = useNavigation();

// Edits build on each other here, so that quick ones are not lost while the host answers.
const draft = shallowRef(table.value.rules);
const refusal = shallowRef<string | null>(null);
const { turnSeconds, unlistedWords, hints, dictionary, options } = toRefs(draft);

// At once, because the last edit can come as the dialog closes.
watch(
  draft,
  async (rules) => {
    const outcome = await act({ type: 'set-rules', rules });
    refusal.value = outcome.ok ? null : outcome.reason;
  },
  { flush: 'sync' },
);

function manageLists(): void {
  open.value = false;
  navigation.open('word-lists');
}
</script>

<template>
  <AppDialog v-model:open="open" title="House rules" size="large">
    <div class="columns">
      <section>
        <h3 class="heading">{{ GAMES[draft.game].title }}</h3>
        <ClockField v-model="turnSeconds" :named="[{ value: 'off', label: 'No clock' }]" />
        <component :is="gameUi(draft.game).OptionsEditor" v-model="options" />
        <ChoiceGroup v-model="hints" label="Hints" :options="HINTS" />
      </section>
      <section>
        <div class="heading">
          <h3>Words</h3>
          <AppButton
            v-if="desktop"
            variant="quiet"
            size="small"
            :icon="ListPlus"
            @click="manageLists"
          >
            Your word lists
          </AppButton>
        </div>
        <ChoiceGroup
          v-model="unlistedWords"
          label="Words that are not in the dictionary"
          :options="UNLISTED"
        />
        <DictionaryEditor v-model="dictionary" :word-lists="you.host?.wordLists ?? []" />
      </section>
    </div>
    <template #actions>
      <InlineNote v-if="refusal" class="note" tone="bad">Not changed. {{ refusal }}</InlineNote>
      <InlineNote v-else-if="table.obstacle && table.seats.length > 1" class="note" tone="bad">
        {{ table.obstacle }}
      </InlineNote>
      <ResetButton
        variant="quiet"
        label="Reset all"
        warning="Every rule goes back to the book. So do the dictionary and any numbers that you typed for the cards."
        @reset="draft = presetRules(draft.game)"
      />
      <AppButton variant="primary" @click="open = false">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-5) var(--space-7);
  align-items: start;
}

section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.heading button {
  margin: calc(-1 * var(--space-3)) 0;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--line-soft);
}

.note {
  flex: 1 1 16rem;
  align-self: center;
  font-size: var(--text-sm);
}
</style>
