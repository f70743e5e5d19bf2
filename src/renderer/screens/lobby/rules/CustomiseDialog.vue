<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { toRefs } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import { GAMES, type HouseRules } from '@shared/games';
import { LIMITED_HINTS, presetRules } from '@shared/house-rules';
import { heard, type Message, say, t } from '@shared/messages';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { useNavigation } from '@renderer/kit/navigation';
import ResetButton from '@renderer/kit/rules/ResetButton.vue';
import { desktop } from '@renderer/session/desktop';
import { useCurrentTable } from '@renderer/session/table';
import ClockField from './ClockField.vue';
import DictionaryEditor from './DictionaryEditor.vue';

const unlistedChoices: Choice<HouseRules['unlistedWords']>[] = [
  { value: 'challenge', label: t('lobby.unlisted.challenge') },
  { value: 'refuse', label: t('lobby.unlisted.refuse') },
];
const hintChoices: Choice<HouseRules['hints']>[] = [
  { value: 'off', label: t('lobby.hints.off') },
  { value: 'limited', label: t('lobby.hints.limited', { count: LIMITED_HINTS }) },
  { value: 'free', label: t('lobby.hints.free') },
];

const open = defineModel<boolean>('open', { required: true });
const { table, you, act } = useCurrentTable();
const navigation = useNavigation();

// Edits build on each other here, so that quick ones are not lost while the host answers.
const draft = shallowRef(table.value.rules);
const refusal = shallowRef<Message | null>(null);
const { turnSeconds, unlistedWords, hints, dictionary, options } = toRefs(draft);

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
    <div class="columns">
      <section class="stack">
        <h3 class="heading">{{ GAMES[draft.game].title }}</h3>
        <ClockField v-model="turnSeconds" :named="[{ value: 'off', label: t('lobby.noClock') }]" />
        <component :is="gameUi(draft.game).OptionsEditor" v-model="options" />
        <ChoiceGroup v-model="hints" :label="t('lobby.hints')" :options="hintChoices" />
      </section>
      <section class="stack">
        <div class="heading">
          <h3>{{ t('lobby.words') }}</h3>
          <AppButton
            v-if="desktop"
            variant="quiet"
            size="small"
            :icon="ListPlus"
            @click="manageLists"
          >
            {{ t('lobby.yourLists') }}
          </AppButton>
        </div>
        <ChoiceGroup
          v-model="unlistedWords"
          :label="t('lobby.unlisted')"
          :options="unlistedChoices"
        />
        <DictionaryEditor v-model="dictionary" :word-lists="you.host?.wordLists ?? []" />
      </section>
    </div>
    <template #actions>
      <InlineNote v-if="refusal" class="note" tone="bad">
        {{ t('lobby.notChanged', { why: refusal }) }}
      </InlineNote>
      <InlineNote v-else-if="table.obstacle && table.seats.length > 1" class="note" tone="bad">
        {{ say(heard(table.obstacleWhy, table.obstacle)) }}
      </InlineNote>
      <ResetButton
        variant="quiet"
        :label="t('lobby.resetAll')"
        :warning="t('lobby.resetAllWarning')"
        @reset="draft = presetRules(draft.game)"
      />
      <AppButton variant="primary" @click="open = false">{{ t('done') }}</AppButton>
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
